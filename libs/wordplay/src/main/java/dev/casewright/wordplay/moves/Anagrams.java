package dev.casewright.wordplay.moves;

import java.util.Random;

/**
 * A Bloom filter of the words' letters, whatever their order. It says in one memory read that most handfuls of tiles
 * spell nothing, and never says so of one that does. A handful's key is the sum of its letters' keys.
 */
final class Anagrams {
    private static final int WORDS_PER_CELL = 4;

    private final long[] keys = new Random(1).longs(27).toArray();
    private final long[] cells;
    private final int shift;

    Anagrams(Links links, int words) {
        cells = new long[2 * Integer.highestOneBit(1 + words / WORDS_PER_CELL)];
        shift = Long.numberOfLeadingZeros(cells.length - 1);
        addWords(links, links.root(), 0);
    }

    /** The paths without a separator are the words, each once and backwards. */
    private void addWords(Links links, long link, long key) {
        if (Links.endsAfter(link, 0)) {
            cells[(int) (key >>> shift)] |= bits(key);
        }
        for (int rest = Links.nextLetters(link); rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            addWords(links, links.follow(link, letter), key + keys[letter]);
        }
    }

    long key(int letter) {
        return keys[letter];
    }

    boolean maySpell(long key) {
        long bits = bits(key);
        return (cells[(int) (key >>> shift)] & bits) == bits;
    }

    private static long bits(long key) {
        return 1L << (key >>> 8) | 1L << (key >>> 16) | 1L << (key >>> 24);
    }
}
