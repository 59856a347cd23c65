package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Premium;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.Arrays;

/** A row or a column: its tiles, and what the words that cross its empty squares allow and add. */
final class Lane {
    final boolean across;
    final char[] tiles = new char[Board.SIZE];

    /** For each empty square, the letters that make a word crosswise. */
    final int[] crossSets = new int[Board.SIZE];

    /** The face value of the tiles that a new tile would join crosswise. */
    final int[] crossValues = new int[Board.SIZE];

    /** How many those tiles are. */
    final int[] crossTiles = new int[Board.SIZE];

    final int[] letterMultipliers = new int[Board.SIZE];
    final int[] wordMultipliers = new int[Board.SIZE];

    private final int index;
    private int occupied;
    private int crossed;

    Lane(boolean across, int index) {
        this.across = across;
        this.index = index;
        Arrays.fill(tiles, Board.NONE);
        Arrays.fill(crossSets, Links.ALL_LETTERS);
        for (int i = 0; i < Board.SIZE; i++) {
            Premium premium = Premium.at(square(i));
            letterMultipliers[i] = premium.letterMultiplier();
            wordMultipliers[i] = premium.wordMultiplier();
        }
    }

    Square square(int i) {
        return across ? new Square(index, i) : new Square(i, index);
    }

    /** The squares that hold a tile, as a bit set. */
    int occupied() {
        return occupied;
    }

    /** The empty squares with a tile beside them crosswise. */
    int crossed() {
        return crossed & ~occupied;
    }

    /** False off the board too. */
    boolean isOccupied(int i) {
        return (occupied >>> i & 1) != 0;
    }

    void put(int i, char tile) {
        tiles[i] = tile;
        occupied = tile == Board.NONE ? occupied & ~(1 << i) : occupied | 1 << i;
    }

    /** How many times a tile's value counts on an empty square, in the main word and the crossing one together. */
    int weight(int i, int wordMultiplier) {
        return letterMultipliers[i] * (wordMultiplier + (crossTiles[i] > 0 ? wordMultipliers[i] : 0));
    }

    /** The empty squares that none of the letters can go on. */
    int closedTo(int letters) {
        int closed = 0;
        for (int rest = crossed(); rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            closed |= (crossSets[i] & letters) == 0 ? 1 << i : 0;
        }
        return closed;
    }

    /**
     * Renews the cross-sets that this lane's tiles give to the lanes that cross it, wherever a changed square bears on
     * them, and gives the bit set of those lanes.
     */
    int renewCrossSets(int changed, Lane[] crossing, Links links) {
        int renewed = 0;
        for (int i = 0; i < Board.SIZE; i++) {
            if (isOccupied(i)) {
                continue;
            }
            int first = i;
            while (isOccupied(first - 1)) {
                first--;
            }
            int last = i;
            while (isOccupied(last + 1)) {
                last++;
            }
            // The empty square at each end counts too, since it may have held a tile on the last board.
            if ((changed & span(Math.max(0, first - 1), last + 1)) != 0) {
                Lane other = crossing[i];
                other.crossSets[index] = first == last ? Links.ALL_LETTERS : fitting(first, i, last, links);
                other.crossValues[index] = value(first, last);
                other.crossTiles[index] = last - first;
                other.crossed = first == last ? other.crossed & ~(1 << index) : other.crossed | 1 << index;
                renewed |= 1 << i;
            }
        }
        return renewed;
    }

    /** The letters that make a word of the tiles from {@code first} to {@code last} when put in their gap. */
    private int fitting(int first, int gap, int last, Links links) {
        boolean leads = first == gap;
        long link = leads
                ? backwards(gap + 1, last, links)
                : links.follow(backwards(first, gap - 1, links), Links.SEPARATOR);
        int fitting = 0;
        for (int rest = Links.nextLetters(link); rest != 0; rest &= rest - 1) {
            int letter = Integer.numberOfTrailingZeros(rest);
            long onward = links.follow(link, letter);
            for (int i = gap + 1; !leads && i <= last; i++) {
                onward = links.follow(onward, Links.letterOf(tiles[i]));
            }
            fitting |= Links.endsAfter(onward, 0) ? 1 << letter : 0;
        }
        return fitting;
    }

    /** The link reached by reading a run of tiles from its last to its first. */
    long backwards(int first, int last, Links links) {
        long link = links.root();
        for (int i = last; i >= first; i--) {
            link = links.follow(link, Links.letterOf(tiles[i]));
        }
        return link;
    }

    private int value(int first, int last) {
        int value = 0;
        for (int i = first; i <= last; i++) {
            value += Tiles.value(tiles[i]);
        }
        return value;
    }

    /** The bit set of the squares from one to another, both included. */
    static int span(int first, int last) {
        return (2 << last) - (1 << first);
    }
}
