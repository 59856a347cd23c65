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
    private final Candidates candidates = new Candidates();

    /** How many of each letter the walk has laid. */
    private final int[] laid = new int[LAST_LETTER + 1];

    /** The letter put on each empty square. */
    private final int[] spelled = new int[Board.SIZE];

    Speller(WordIndex index, Handfuls handfuls, Shortlist shortlist) {
        links = index.links();
        anagrams = index.anagrams();
        this.handfuls = handfuls;
        this.shortlist = shortlist;
    }

    /** Walks the graph only for the handfuls that could matter here and whose letters may make a word. */
    void fill(Slot slot) {
        int size = slot.tiles();
        int[] ofSize = handfuls.bySize[size];
        int firstLetters = slot.entry().letters();
        for (int i = 0; i < handfuls.counts[size]; i++) {
            int handful = ofSize[i];
            if ((handfuls.playable[handful] & firstLetters) != 0
                    && shortlist.wants(
                            slot.scoreBound(handfuls.values[handful]), handfuls.leaves[handful], size == Rack.FULL)) {
                int blanks = Integer.bitCount(handful & handfuls.blanks());
                long key = slot.throughKey() + handfuls.keys[handful];
                if (blanks == 0) {
                    consider(slot, handful, key, 0);
                } else {
                    nameBlanks(slot, handful, key, blanks, 0);
                }
            }
        }
        spellCandidates(slot);
    }

    /** Tries each choice of letters for the blanks once, by naming them in alphabetical order. */
    private void nameBlanks(Slot slot, int handful, long key, int blanks, int named) {
        for (int letter = Math.max(1, named & Candidates.LETTER_MASK); letter <= LAST_LETTER; letter++) {
            int withLetter = named << Candidates.LETTER_BITS | letter;
            if (blanks == 1) {
                consider(slot, handful, key + anagrams.key(letter), withLetter);
            } else {
                nameBlanks(slot, handful, key + anagrams.key(letter), blanks - 1, withLetter);
            }
        }
    }

    private void consider(Slot slot, int handful, long key, int named) {
        if (anagrams.maySpell(key)) {
            candidates.add(handfuls, handful, named);
            if (candidates.isFull()) {
                spellCandidates(slot);
            }
        }
    }

    private void spellCandidates(Slot slot) {
        if (candidates.isEmpty()) {
            return;
        }
        long alive = -1L;
        for (int rest = slot.empties() & slot.lane().crossed(); rest != 0 && alive != 0; rest &= rest - 1) {
            alive &= candidates.holdingAny(slot.lane().crossSets[Integer.numberOfTrailingZeros(rest)]);
        }
        if (alive != 0) {
            Slot.Entry entry = slot.entry();
            spell(slot, entry.square(), entry.link(), entry.remaining(), alive, candidates.letters());
        }
        candidates.clear();
    }

    /**
     * Walks on from a link after which a word can end in {@code remaining} letters, for the candidates still alive,
     * which have nothing left outside {@code letters}.
     */
    private void spell(Slot slot, int from, long reached, int remaining, long alive, int letters) {
        if (remaining == 0) {
            for (long rest = alive; rest != 0; rest &= rest - 1) {
                int candidate = Long.numberOfTrailingZeros(rest);
                placeBlanks(slot, candidates.handful(candidate), candidates.blankLetters(candidate), 0);
            }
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
                spell(slot, next, onward, remaining - 1, alive, letters);
            }
            return;
        }
        for (int rest = Links.nextLetters(link) & letters & lane.crossSets[square]; rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            long holding = alive & candidates.holding(letter, laid[letter]);
            long onward = holding == 0 ? Links.DEAD : links.follow(link, letter);
            if (Links.endsAfter(onward, remaining - 1)) {
                spelled[square] = letter;
                laid[letter]++;
                boolean spent = (holding & candidates.holding(letter, laid[letter])) == 0;
                spell(slot, next, onward, remaining - 1, holding, spent ? letters ^ 1 << letter : letters);
                laid[letter]--;
            }
        }
    }

    /** A word with a letter both as a tile and as a blank is a different play for each way round. */
    private void placeBlanks(Slot slot, int handful, int named, int blankSquares) {
        if (named == 0) {
            offer(slot, handful, blankSquares);
            return;
        }
        for (int rest = slot.empties(); rest != 0; rest &= rest - 1) {
            int square = Integer.numberOfTrailingZeros(rest);
            if (spelled[square] == (named & Candidates.LETTER_MASK)) {
                // Two blanks for one letter are alike, so the second goes only on an earlier square than the first.
                if ((blankSquares >>> square & 1) != 0) {
                    return;
                }
                placeBlanks(slot, handful, named >>> Candidates.LETTER_BITS, blankSquares | 1 << square);
            }
        }
    }

    private void offer(Slot slot, int handful, int blankSquares) {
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
