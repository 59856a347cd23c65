package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;

/** Climbs the rungs without keeping reasons, which is all that a grade needs. */
public final class Ladder {
    private Ladder() {}

    /** The lowest rung that finishes the grid of a puzzle that has one solution. */
    public static Grade grade(Puzzle puzzle, Budget budget) {
        Grid blank = Grid.of(puzzle);
        Propagator propagator = new Propagator(blank.copy(), RuleSet.of(puzzle, blank), budget);
        for (Grade rung : List.of(Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)) {
            propagator.restart(blank);
            if (climb(propagator, rung, blank.everyCategory())
                    && propagator.grid().isFinished(blank.everyCategory())) {
                return rung;
            }
        }
        return Grade.TRIAL;
    }

    /** Works out all that a rung can, supposing only cells among the categories in {@code scope}. False on a contradiction. */
    public static boolean climb(Propagator propagator, Grade rung, int scope) {
        if (!propagator.settle(rung)) {
            return false;
        }
        if (rung.isAtMost(Grade.HARD)) {
            return true;
        }
        Grid grid = propagator.grid();
        Grid known = grid.copy();
        for (int before = -1; before != known.possibleCells(); ) {
            before = known.possibleCells();
            for (int item = 0; item < grid.items; item++) {
                for (int other = (grid.categoryOf(item) + 1) * grid.size; other < grid.items; other++) {
                    boolean inScope = (scope >> grid.categoryOf(item) & scope >> grid.categoryOf(other) & 1) != 0;
                    if (inScope && isRefuted(propagator, known, item, other)) {
                        propagator.resume(known);
                        grid.ruleOut(item, other);
                        if (!propagator.settle(Grade.HARD)) {
                            return false;
                        }
                        known.reset(grid);
                    }
                }
            }
        }
        propagator.resume(known);
        return true;
    }

    /** Whether a cell is open on a settled grid, and supposing it leads to a contradiction by the lower rungs. */
    public static boolean isRefuted(Propagator propagator, Grid known, int item, int other) {
        if (!known.isPossible(item, other) || Grid.isSingle(known.line(item, known.categoryOf(other)))) {
            return false;
        }
        propagator.resume(known);
        propagator.grid().confirm(item, other);
        return !propagator.settle(Grade.HARD);
    }
}
