package dev.casewright.wordplay.game;

import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;

/** A game's points, and where the rest went. */
record Score(int base, int wrongTries, int slips, int hints) {
    private static final int WIN = 1_000;
    private static final int LEAST_FOR_A_WIN = 100;
    private static final int WRONG_TRY = 150;
    private static final int SLIP = 25;
    private static final int HINT_TIER = 100;

    /** A tier says all that those below it do, so only the highest is paid for. */
    static Score of(Tally tally, Ledger ledger) {
        return new Score(
                tally.ending() == Ending.SOLVED ? WIN : 0,
                -WRONG_TRY * (ledger.triesUsed() - (ledger.hasBest() ? 1 : 0)),
                -SLIP * ledger.slipsUsed(),
                -HINT_TIER
                        * tally.hints().stream()
                                .mapToInt(Tally.Taken::tier)
                                .max()
                                .orElse(0));
    }

    int total() {
        return base == 0 ? 0 : Math.max(LEAST_FOR_A_WIN, base + wrongTries + slips + hints);
    }
}
