package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.tiles.Rack;
import java.util.Arrays;

/**
 * Up to 64 handfuls of one size, each with letters chosen for its blanks, for one walk of the graph to try together. A
 * set of them is a {@code long}, which narrows as letters are laid.
 */
final class Candidates {
    /** The letters chosen for blanks are packed so many bits apart. */
    static final int LETTER_BITS = 5;

    static final int LETTER_MASK = (1 << LETTER_BITS) - 1;

    private static final int COPIES = Rack.FULL + 1;

    private final int[] handfuls = new int[Long.SIZE];
    private final int[] blankLetters = new int[Long.SIZE];

    /** At {@code letter * COPIES + n}, the candidates with more than n of the letter. */
    private final long[] holders = new long[(LETTER_MASK + 1) * COPIES];

    private int size;
    private int letters;

    void add(Handfuls rack, int handful, int named) {
        for (int rest = handful & ~rack.blanks(); rest != 0; rest &= rest - 1) {
            hold(rack.letters[Integer.numberOfTrailingZeros(rest)]);
        }
        for (int rest = named; rest != 0; rest >>>= LETTER_BITS) {
            hold(rest & LETTER_MASK);
        }
        handfuls[size] = handful;
        blankLetters[size++] = named;
    }

    private void hold(int letter) {
        int copy = letter * COPIES;
        while ((holders[copy] >>> size & 1) != 0) {
            copy++;
        }
        holders[copy] |= 1L << size;
        letters |= 1 << letter;
    }

    void clear() {
        for (; letters != 0; letters &= letters - 1) {
            int first = Integer.numberOfTrailingZeros(letters) * COPIES;
            Arrays.fill(holders, first, first + COPIES, 0);
        }
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean isFull() {
        return size == Long.SIZE;
    }

    /** The set of letters that any of them has. */
    int letters() {
        return letters;
    }

    /** Those that still have the letter after so many of it have been laid. */
    long holding(int letter, int laid) {
        return holders[letter * COPIES + laid];
    }

    /** Those that have any of a set of letters. */
    long holdingAny(int wanted) {
        long holding = 0;
        for (int rest = wanted & letters; rest != 0; rest &= rest - 1) {
            holding |= holding(Integer.numberOfTrailingZeros(rest), 0);
        }
        return holding;
    }

    int handful(int candidate) {
        return handfuls[candidate];
    }

    int blankLetters(int candidate) {
        return blankLetters[candidate];
    }
}
