package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;

/** Finds the plays that fill a slot. It allocates nothing but the plays that the shortlist wants. */
final class Speller {
    private static final int LAST_LETTER = 26;

    private final Links links;
    private final Anagrams anagrams;
    private final Handfuls handfuls;
    private final Shortlist shortlist;

    /** For each letter, how many of the handful's tiles are still to be laid as it, blanks included. */
    private final int[] inHand = new int[LAST_LETTER + 1];

    /** For each letter, how many blanks stand for it. */
    private final int[] blanksAs = new int[LAST_LETTER + 1];

    /** The letter put on each empty square. */
    private final int[] spelled = new int[Board.SIZE];

    private int handful;

    Speller(WordIndex index, Handfuls handfuls, Shortlist shortlist) {
        links = index.links();
        anagrams = index.anagrams();
        this.handfuls = handfuls;
        this.shortlist = shortlist;
    }

    void fill(Slot slot) {
        int size = slot.tiles();
        int[] ofSize = handfuls.bySize[size];
        for (int i = 0; i < handfuls.counts[size]; i++) {
            handful = ofSize[i];
            if (shortlist.wants(slot.scoreBound(handfuls.values[handful]), handfuls.leaves[handful], size == Rack.FULL)) {
                int blanks = Integer.bitCount(handful & handfuls.blanks());
                long key = slot.throughKey() + handfuls.keys[handful];
                if (blanks > 0) {
                    nameBlanks(slot, key, blanks, 1, 0);
                } else if (anagrams.maySpell(key)) {
                    spellHandful(slot, 0);
                }
            }
        }
    }

    /** Tries each choice of letters for the blanks once, by naming them in alphabetical order. */
    private void nameBlanks(Slot slot, long key, int blanks, int from, int named) {
        for (int letter = from; letter <= LAST_LETTER; letter++) {
            long withLetter = key + anagrams.key(letter);
            if (blanks > 1 || anagrams.maySpell(withLetter)) {
                blanksAs[letter]++;
                inHand[letter]++;
                if (blanks > 1) {
                    nameBlanks(slot, withLetter, blanks - 1, letter, named | 1 << letter);
                } else {
                    spellHandful(slot, named | 1 << letter);
                }
                blanksAs[letter]--;
                inHand[letter]--;
            }
        }
    }

    private void spellHandful(Slot slot, int blankLetters) {
        int naturals = handful & ~handfuls.blanks();
        int letters = blankLetters;
        for (int rest = naturals; rest != 0; rest &= rest - 1) {
            int letter = handfuls.letters[Integer.numberOfTrailingZeros(rest)];
            inHand[letter]++;
            letters |= 1 << letter;
        }
        Slot.Entry entry = slot.entry();
        spell(slot, entry.square(), entry.link(), entry.remaining(), letters);
        for (int rest = naturals; rest != 0; rest &= rest - 1) {
            inHand[handfuls.letters[Integer.numberOfTrailingZeros(rest)]]--;
        }
    }

    /** Walks the GADDAG from a link after which a word can end in {@code remaining} letters. */
    private void spell(Slot slot, int from, long reached, int remaining, int letters) {
        if (remaining == 0) {
            placeBlanks(slot, slot.empties(), 0, Integer.bitCount(handful & handfuls.blanks()));
            return;
        }
        int pivot = slot.entry().pivot();
        boolean turns = from < slot.start();
        int square = turns ? pivot + 1 : from;
        long link = turns ? links.follow(reached, Links.SEPARATOR) : reached;
        int next = square <= pivot ? square - 1 : square + 1;
        Lane lane = slot.lane();
        if (lane.isOccupied(square)) {
            long onward = links.follow(link, Links.letterOf(lane.tiles[square]));
            if (Links.endsAfter(onward, remaining - 1)) {
                spell(slot, next, onward, remaining - 1, letters);
            }
            return;
        }
        for (int rest = Links.nextLetters(link) & letters & lane.crossSets[square]; rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            long onward = links.follow(link, letter);
            if (Links.endsAfter(onward, remaining - 1)) {
                spelled[square] = letter;
                spell(slot, next, onward, remaining - 1, --inHand[letter] == 0 ? letters ^ 1 << letter : letters);
                inHand[letter]++;
            }
        }
    }

    /** A word with a letter both as a tile and as a blank is a different play for each way round. */
    private void placeBlanks(Slot slot, int squares, int blankSquares, int blanks) {
        if (blanks == 0) {
            offer(slot, blankSquares);
            return;
        }
        for (int rest = squares; rest != 0; rest &= rest - 1) {
            int square = Integer.numberOfTrailingZeros(rest);
            if (blanksAs[spelled[square]] > 0) {
                blanksAs[spelled[square]]--;
                placeBlanks(slot, rest & (rest - 1), blankSquares | 1 << square, blanks - 1);
                blanksAs[spelled[square]]++;
            }
        }
    }

    private void offer(Slot slot, int blankSquares) {
        int score = slot.fixedScore();
        for (int rest = slot.empties() & ~blankSquares; rest != 0; rest &= rest - 1) {
            int square = Integer.numberOfTrailingZeros(rest);
            score += Tiles.value(tile(square, false)) * slot.lane().weight(square, slot.wordMultiplier());
        }
        int leave = handfuls.leaves[handful];
        if (shortlist.wants(score, leave, slot.tiles() == Rack.FULL)) {
            shortlist.add(new Scored(placement(slot, blankSquares), score, score + (double) leave / Leaves.UNIT));
        }
    }

    private Placement placement(Slot slot, int blankSquares) {
        Lane lane = slot.lane();
        char[] tiles = new char[slot.end() - slot.start() + 1];
        for (int square = slot.start(); square <= slot.end(); square++) {
            tiles[square - slot.start()] =
                    lane.isOccupied(square) ? Placement.THROUGH : tile(square, (blankSquares >>> square & 1) != 0);
        }
        return new Placement(lane.square(slot.start()), lane.across, new String(tiles));
    }

    private char tile(int square, boolean blank) {
        return (char) ((blank ? 'a' : 'A') + spelled[square] - 1);
    }
}
