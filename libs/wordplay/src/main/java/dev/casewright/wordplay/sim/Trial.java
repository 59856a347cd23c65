package dev.casewright.wordplay.sim;

/**
 * What followed a play on one deal of the unseen tiles.
 *
 * @param reply the opponent's next score
 * @param next the player's score after that
 * @param gain the change in spread, the play's own score included, with the last leaves if the game goes on
 * @param spread the player's lead when the trial stopped
 */
record Trial(int reply, int next, double gain, int spread) {
    /** A draw is half a win. */
    double win() {
        return (Integer.signum(spread) + 1) / 2.0;
    }
}
