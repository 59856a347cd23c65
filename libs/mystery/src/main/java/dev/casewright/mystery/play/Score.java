package dev.casewright.mystery.play;

import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;

/** A game's points, and where the rest went. */
record Score(int base, int wrongAttempts, int hints, int needlessFiles) {
    private static final int WIN = 1_000;
    private static final int LEAST_FOR_A_WIN = 100;
    private static final int WRONG_ATTEMPT = 200;
    private static final int HINT_TIER = 10;
    private static final int NEEDLESS_FILE = 30;

    static Score of(Tally tally, Ledger ledger, long needlessFiles) {
        return new Score(
                tally.ending() == Ending.SOLVED ? WIN : 0,
                -WRONG_ATTEMPT
                        * (int) ledger.deeds().stream()
                                .filter(deed -> !deed.correct())
                                .count(),
                -HINT_TIER * tally.hints().stream().mapToInt(Tally.Taken::tier).sum(),
                -NEEDLESS_FILE * (int) needlessFiles);
    }

    int total() {
        return base == 0 ? 0 : Math.max(LEAST_FOR_A_WIN, base + wrongAttempts + hints + needlessFiles);
    }
}
