package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.puzzle.Clue;
import org.jspecify.annotations.Nullable;

/** A clue of a puzzle that is being built. */
final class DraftClue {
    final Clue clue;
    final Rule rule;
    final Standing standing;

    /** A solution that this clue alone rules out, which proves it needed. Null until one is found. */
    @Nullable
    Grid rival;

    DraftClue(Clue clue, Rule rule, Standing standing) {
        this.clue = clue;
        this.rule = rule;
        this.standing = standing;
    }

    enum Standing {
        /** It must be needed, and is dropped if it isn't. */
        ORDINARY,
        /** An innocent's statement, which stays even if it is spare. */
        TRUTH,
        /** The culprit's statement, which stays and must be needed. */
        LIE
    }
}
