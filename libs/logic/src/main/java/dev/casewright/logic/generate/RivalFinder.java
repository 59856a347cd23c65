package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one question that generating puts to a search. Only whether it has an answer affects the puzzle, so tuning the
 * search changes no seed, and the benchmarks run the same loop on another solver from a class in this package.
 */
interface RivalFinder {
    Factory OWN = (cast, clues, rules, shape, scope) -> {
        Search search = new Search(shape, rules, Budget.UNLIMITED);
        search.limitTo(scope);
        return (broken, start, near) -> {
            rules.negate(broken);
            Grid rival = search.findOne(start, near);
            rules.negate(broken);
            return rival == null ? null : rival.copy();
        };
    };

    /**
     * A new grid that extends {@code start}, is finished among the categories in scope and open in the rest, breaks the
     * clue in slot {@code broken} and satisfies the others. Null if there is none.
     *
     * @param near a guess at which cells to try first
     */
    @Nullable
    Grid find(int broken, Grid start, Grid near);

    interface Factory {
        /**
         * A finder for clues that change between questions.
         *
         * @param clues a live view by slot, with null for an empty one
         * @param rules the same clues, compiled
         * @param scope a bit mask of the categories to finish; the clues name no other
         */
        RivalFinder open(Puzzle cast, List<? extends @Nullable DraftClue> clues, RuleSet rules, Grid shape, int scope);
    }
}
