package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.tiles.Rack;

/** What the tiles kept after a play are worth. */
@FunctionalInterface
public interface Leaves {
    /** Units to a point. It is a power of two, so sums and differences of equities are exact as doubles too. */
    int UNIT = 256;

    /** Counts nothing but the score. */
    Leaves NONE = new Leaves() {
        @Override
        public int units(Rack leave) {
            return 0;
        }

        @Override
        public int unitsWithEmptyBag(Rack leave) {
            return 0;
        }
    };

    /** The values fitted from self-play. */
    static Leaves fitted() {
        return LeaveModel.shipped();
    }

    /** The worth of up to seven tiles while there are more to draw, in {@link #UNIT}s to a point. */
    int units(Rack leave);

    /** Tiles left at the end cost their face value twice: their holder loses it and the opponent gains it. */
    default int unitsWithEmptyBag(Rack leave) {
        return -2 * UNIT * leave.value();
    }

    /** The worth in points while there are more tiles to draw. */
    default double value(Rack leave) {
        return (double) units(leave) / UNIT;
    }
}
