package dev.casewright.wordplay.board;

import dev.casewright.wordplay.tiles.Rack;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a player does with a turn. */
public sealed interface Play {
    /** The tiles that leave the rack. */
    Rack used();

    /** Tiles laid in a line. {@code tiles} spans the whole main word, with {@code .} for a tile played through. */
    record Placement(Square start, boolean across, String tiles) implements Play {
        public static final char THROUGH = '.';

        /** What laying a whole rack adds to the score. */
        public static final int BINGO_BONUS = 50;

        @Override
        public Rack used() {
            return Rack.played(tiles);
        }

        public String coordinates() {
            return start.coordinates(across);
        }

        /** The new tiles by square, in reading order. */
        public Map<Square, Character> laid() {
            Map<Square, Character> laid = new LinkedHashMap<>();
            for (int i = 0; i < tiles.length(); i++) {
                if (tiles.charAt(i) != THROUGH) {
                    laid.put(start.step(across, i), tiles.charAt(i));
                }
            }
            return laid;
        }

        public int tilesPlayed() {
            int played = 0;
            for (int i = 0; i < tiles.length(); i++) {
                played += tiles.charAt(i) == THROUGH ? 0 : 1;
            }
            return played;
        }

        public boolean isBingo() {
            return tilesPlayed() == Rack.FULL;
        }

        /** The mirror image in the main diagonal, which on an empty board is the same play. */
        public Placement transposed() {
            return new Placement(new Square(start.column(), start.row()), !across, tiles);
        }

        @Override
        public String toString() {
            return coordinates() + " " + tiles;
        }
    }

    record Exchange(Rack used) implements Play {
        @Override
        public String toString() {
            return "-" + used;
        }
    }

    record Pass() implements Play {
        @Override
        public Rack used() {
            return Rack.EMPTY;
        }

        @Override
        public String toString() {
            return "-";
        }
    }
}
