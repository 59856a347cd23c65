package dev.casewright.wordplay.moves;

/**
 * The squares that a main word could span, with all that is known of them before the rack is. Every placement fills
 * exactly one slot, and scores {@code fixedScore} plus each new tile's value times its square's weight.
 *
 * @param start the first square, as an index into the lane
 * @param end the last square
 * @param empties the squares to fill, as a bit set
 * @param wordMultiplier what the main word is multiplied by
 * @param fixedScore what the tiles already on the board and the bingo bonus add
 * @param weights the empty squares' weights, a byte each, with the greatest in the lowest
 * @param throughKey the anagram key of the tiles played through
 * @param entry where spelling starts
 */
record Slot(
        Lane lane,
        int start,
        int end,
        int empties,
        int wordMultiplier,
        int fixedScore,
        long weights,
        long throughKey,
        Entry entry) {

    /**
     * A word is spelled from the pivot back to its start, then on from the pivot to its end.
     *
     * @param link the link reached by the tiles that end at the pivot
     * @param square the first empty square to be filled
     * @param letters the letters that can go there
     * @param remaining how many letters the word still needs, that one included
     */
    record Entry(int pivot, long link, int square, int letters, int remaining) {}

    int tiles() {
        return Integer.bitCount(empties);
    }

    /** The most that tiles could score here, given their values as a byte each with the greatest in the lowest. */
    int scoreBound(long values) {
        int score = fixedScore;
        for (long weight = weights, value = values; weight != 0; weight >>>= 8, value >>>= 8) {
            score += (int) (weight & 0xff) * (int) (value & 0xff);
        }
        return score;
    }

    /** Adds a number to such a descending list of bytes. */
    static long insert(long descending, int number) {
        int shift = 0;
        while ((descending >>> shift & 0xff) > number) {
            shift += 8;
        }
        long greater = descending & ((1L << shift) - 1);
        return greater | (long) number << shift | (descending ^ greater) << 8;
    }
}
