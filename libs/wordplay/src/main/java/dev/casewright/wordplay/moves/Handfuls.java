package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.Arrays;

/**
 * The different handfuls that can be taken from a rack, with what each scores and leaves. A handful is a bit set of
 * places on the rack, and of like tiles it takes the first.
 */
final class Handfuls {
    private static final int MOST = 1 << Rack.FULL;

    /** The worth of the tiles that each handful leaves behind, in {@link Leaves#UNIT}s. */
    final int[] leaves = new int[MOST];

    /** The anagram key of each handful without its blanks. */
    final long[] keys = new long[MOST];

    /** The set of letters that some tile of each handful can stand for. */
    final int[] playable = new int[MOST];

    /** The face values of each handful, as {@link Slot#scoreBound} takes them. */
    final long[] values = new long[MOST];

    /** For each size, the handfuls of that size in its first {@link #counts} places. */
    final int[][] bySize = new int[Rack.FULL + 1][MOST];

    final int[] counts = new int[Rack.FULL + 1];

    /** For each size, the best leave of any handful. */
    final int[] bestLeaves = new int[Rack.FULL + 1];

    /** The letter at each place that holds no blank. */
    final int[] letters = new int[Rack.FULL];

    private final Anagrams anagrams;
    private final Leaves worth;
    private int whole;
    private int blanks;

    Handfuls(Anagrams anagrams, Leaves worth) {
        this.anagrams = anagrams;
        this.worth = worth;
    }

    void takeFrom(Position position) {
        Rack rack = position.rack();
        whole = (1 << rack.size()) - 1;
        int repeats = readTiles(rack);
        boolean emptyBag = position.bagSize() == 0;
        Arrays.fill(counts, 0);
        Arrays.fill(bestLeaves, Integer.MIN_VALUE);
        for (int handful = 1; handful <= whole; handful++) {
            int place = Integer.numberOfTrailingZeros(handful);
            int others = handful & (handful - 1);
            boolean blank = (blanks >>> place & 1) != 0;
            keys[handful] = keys[others] + (blank ? 0 : anagrams.key(letters[place]));
            playable[handful] = playable[others] | (blank ? Links.ALL_LETTERS : 1 << letters[place]);
            values[handful] = Slot.insert(values[others], Tiles.value(rack.tile(place)));
            if (((handful & repeats) >>> 1 & ~handful) == 0) {
                Rack leave = rack.subset(whole & ~handful);
                int size = Integer.bitCount(handful);
                leaves[handful] = emptyBag ? worth.unitsWithEmptyBag(leave) : worth.units(leave);
                bestLeaves[size] = Math.max(bestLeaves[size], leaves[handful]);
                bySize[size][counts[size]++] = handful;
            }
        }
    }

    /** Gives the places whose tile is like the one before. */
    private int readTiles(Rack rack) {
        int repeats = 0;
        blanks = 0;
        for (int place = 0; place < rack.size(); place++) {
            char tile = rack.tile(place);
            if (tile == Tiles.BLANK) {
                blanks |= 1 << place;
            } else {
                letters[place] = Links.letterOf(tile);
            }
            repeats |= place > 0 && tile == rack.tile(place - 1) ? 1 << place : 0;
        }
        return repeats;
    }

    /** The handful that is the whole rack. */
    int whole() {
        return whole;
    }

    /** The places that hold blanks. */
    int blanks() {
        return blanks;
    }
}
