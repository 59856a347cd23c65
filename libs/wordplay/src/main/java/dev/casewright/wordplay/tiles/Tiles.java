package dev.casewright.wordplay.tiles;

/**
 * The 100 English tiles. A tile is a {@code char}: {@code A} to {@code Z}, {@code ?} for an unplayed blank, and
 * {@code a} to {@code z} for a blank that stands for that letter.
 */
public final class Tiles {
    public static final char BLANK = '?';

    private static final int BLANKS = 2;
    private static final int[] VALUES = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10
    };
    private static final int[] COUNTS = {9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1};

    private Tiles() {}

    /** The face value, which is 0 for a blank whether played or not. */
    public static int value(char tile) {
        return isNatural(tile) ? VALUES[tile - 'A'] : 0;
    }

    /** How many of the 100 tiles are like this one. */
    public static int count(char tile) {
        if (isNatural(tile)) {
            return COUNTS[tile - 'A'];
        }
        return isBlank(tile) ? BLANKS : 0;
    }

    public static boolean isBlank(char tile) {
        return tile == BLANK || (tile >= 'a' && tile <= 'z');
    }

    /** Whether the tile can lie on a board: a letter, or a blank that stands for one. */
    public static boolean isLetter(char tile) {
        return isNatural(tile) || (tile >= 'a' && tile <= 'z');
    }

    /** The capital letter that a played tile reads as. */
    public static char letter(char tile) {
        return tile >= 'a' && tile <= 'z' ? (char) (tile - 'a' + 'A') : tile;
    }

    /** The tile as it was on the rack. */
    public static char unplayed(char tile) {
        return isBlank(tile) ? BLANK : tile;
    }

    private static boolean isNatural(char tile) {
        return tile >= 'A' && tile <= 'Z';
    }
}
