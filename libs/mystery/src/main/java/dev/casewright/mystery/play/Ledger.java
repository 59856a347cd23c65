package dev.casewright.mystery.play;

import dev.casewright.logic.generate.PuzzleSpec;

/** What a game of a case keeps outside its history, where no undo reaches. */
record Ledger(int attemptsLeft) {
    private static final int ATTEMPTS = 3;

    /** In a plain matching a row is just a name, so three attempts would win by guessing. */
    static Ledger opening(PuzzleSpec spec) {
        return new Ledger(spec.categories() == 2 ? 1 : ATTEMPTS);
    }

    Ledger afterWrongAccusation() {
        return new Ledger(attemptsLeft - 1);
    }
}
