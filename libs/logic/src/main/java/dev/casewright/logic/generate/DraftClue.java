package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.puzzle.Clue;
import org.jspecify.annotations.Nullable;

/** A clue of a puzzle that is being built. */
final class DraftClue {
    final Clue clue;
    final Rule rule;

    /** A solution that this clue alone rules out, which proves it needed. Null until one is found. */
    @Nullable
    Grid rival;

    DraftClue(Clue clue, Rule rule) {
        this.clue = clue;
        this.rule = rule;
    }
}
