package dev.casewright.logic.diagnosis;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import java.util.List;

/** The one question that a diagnosis asks, many times over. */
final class Searches {
    /** Setting a search up can cost more than the search, so each is charged enough to have the clock read. */
    private static final int SETTING_UP = 1_000_000;

    private Searches() {}

    static List<Solution> solutions(Puzzle grid, List<Clue> clues, int limit, Budget budget) {
        budget.spend(SETTING_UP);
        return Solver.solutions(grid.withClues(clues), limit, budget);
    }
}
