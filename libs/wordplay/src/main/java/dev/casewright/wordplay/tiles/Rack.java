package dev.casewright.wordplay.tiles;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import org.jspecify.annotations.Nullable;

/** An immutable multiset of unplayed tiles, of any size: a rack, a leave, or the unseen tiles. */
public final class Rack {
    /** How many tiles a player holds. */
    public static final int FULL = 7;

    public static final Rack EMPTY = new Rack("");

    private static final String ORDER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?";

    /** The 100 tiles of a set. */
    public static final Rack ALL = wholeSet();

    private final String sorted;

    private Rack(String sorted) {
        this.sorted = sorted;
    }

    /** Reads letters in either case, and {@code ?} for a blank. For tiles that have been laid, see {@link #played}. */
    public static Rack of(String tiles) {
        int[] counts = new int[ORDER.length()];
        for (int i = 0; i < tiles.length(); i++) {
            char tile = tiles.charAt(i);
            if (tile != Tiles.BLANK && !Tiles.isLetter(tile)) {
                String found = Character.toString(tiles.codePointAt(i));
                throw new BadInputException("", Names.quote(found) + " is no tile: use A to Z, and ? for a blank");
            }
            counts[rank(Tiles.letter(tile))]++;
        }
        return counted(counts);
    }

    /** The tiles as they were before being laid: a small letter is a blank, and what is no letter is skipped. */
    public static Rack played(CharSequence squares) {
        int[] counts = new int[ORDER.length()];
        for (int i = 0; i < squares.length(); i++) {
            char tile = squares.charAt(i);
            if (Tiles.isLetter(tile)) {
                counts[rank(Tiles.unplayed(tile))]++;
            }
        }
        return counted(counts);
    }

    public int size() {
        return sorted.length();
    }

    public boolean isEmpty() {
        return sorted.isEmpty();
    }

    /** The tile at a place in the sorted order, in which blanks come last. */
    public char tile(int index) {
        return sorted.charAt(index);
    }

    public int count(char tile) {
        int first = sorted.indexOf(Tiles.unplayed(tile));
        return first < 0 ? 0 : sorted.lastIndexOf(Tiles.unplayed(tile)) - first + 1;
    }

    /** The tiles whose places in the sorted order are set in {@code places}. */
    public Rack subset(int places) {
        char[] kept = new char[Integer.bitCount(places)];
        for (int rest = places, i = 0; rest != 0; rest &= rest - 1) {
            kept[i++] = sorted.charAt(Integer.numberOfTrailingZeros(rest));
        }
        return new Rack(new String(kept));
    }

    public Rack plus(Rack other) {
        return of(sorted + other.sorted);
    }

    /** What is left without tiles that this rack must hold. */
    public Rack minus(Rack other) {
        Rack left = beyond(other);
        if (left.size() != size() - other.size()) {
            throw new IllegalArgumentException(this + " does not hold " + other);
        }
        return left;
    }

    /** The tiles of this rack that the other lacks. */
    public Rack beyond(Rack other) {
        StringBuilder left = new StringBuilder(size());
        int next = 0;
        for (int i = 0; i < size(); i++) {
            while (next < other.size() && rank(other.tile(next)) < rank(tile(i))) {
                next++;
            }
            if (next < other.size() && other.tile(next) == tile(i)) {
                next++;
            } else {
                left.append(tile(i));
            }
        }
        return new Rack(left.toString());
    }

    public boolean holds(Rack other) {
        return other.beyond(this).isEmpty();
    }

    /** The sum of the face values. */
    public int value() {
        int value = 0;
        for (int i = 0; i < size(); i++) {
            value += Tiles.value(tile(i));
        }
        return value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rack rack && sorted.equals(rack.sorted);
    }

    @Override
    public int hashCode() {
        return sorted.hashCode();
    }

    /** The tiles in alphabetical order, with blanks last. */
    @Override
    public String toString() {
        return sorted;
    }

    private static int rank(char tile) {
        return tile == Tiles.BLANK ? ORDER.length() - 1 : tile - 'A';
    }

    private static Rack counted(int[] counts) {
        StringBuilder tiles = new StringBuilder();
        for (int rank = 0; rank < counts.length; rank++) {
            for (int copy = 0; copy < counts[rank]; copy++) {
                tiles.append(ORDER.charAt(rank));
            }
        }
        return new Rack(tiles.toString());
    }

    private static Rack wholeSet() {
        return counted(ORDER.chars().map(tile -> Tiles.count((char) tile)).toArray());
    }
}
