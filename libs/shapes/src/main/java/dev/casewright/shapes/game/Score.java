package dev.casewright.shapes.game;

import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;

/** A game's points, and where the rest went. */
record Score(int base, int wrongStatements, int misses, int experiments, int hints) {
    private static final int WIN = 1_000;
    private static final int LEAST_FOR_A_WIN = 100;
    private static final int WRONG_STATEMENT = 200;
    private static final int MISS = 50;
    private static final int EXPERIMENT = 10;

    /** Dearer than an experiment, which a hint can stand in for. */
    private static final int HINT_TIER = 20;

    static Score of(Tally tally, Ledger ledger) {
        Budget given = ledger.budget();
        Budget left = ledger.left();
        return new Score(
                tally.ending() == Ending.SOLVED ? WIN : 0,
                -WRONG_STATEMENT * (given.statements() - left.statements()),
                -MISS * (given.misses() - left.misses()),
                -EXPERIMENT * (given.experiments() - left.experiments()),
                -HINT_TIER * tally.hints().stream().mapToInt(Tally.Taken::tier).sum());
    }

    int total() {
        return base == 0 ? 0 : Math.max(LEAST_FOR_A_WIN, base + wrongStatements + misses + experiments + hints);
    }
}
