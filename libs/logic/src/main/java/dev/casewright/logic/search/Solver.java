package dev.casewright.logic.search;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Answers questions about a puzzle's solutions, by propagation and search. It never lists permutations. */
public final class Solver {
    private Solver() {}

    /** Up to {@code limit} solutions. Asking for two proves or disproves uniqueness. */
    public static List<Solution> solutions(Puzzle puzzle, int limit, Budget budget) {
        List<Solution> found = new ArrayList<>();
        if (limit > 0) {
            Grid blank = Grid.of(puzzle);
            new Search(blank, RuleSet.of(puzzle, blank), budget).visit(blank, grid -> {
                found.add(grid.solution());
                return found.size() == limit;
            });
        }
        return Collections.unmodifiableList(found);
    }

    /** The clues that follow from the others. Any one of them could be dropped, though perhaps not all together. */
    public static List<Integer> spareClues(Puzzle puzzle, Budget budget) {
        Grid blank = Grid.of(puzzle);
        RuleSet rules = RuleSet.of(puzzle, blank);
        Search search = new Search(blank, rules, budget);
        Grid solution = search.findOne(blank, null);
        Grid near = solution == null ? null : solution.copy();
        List<Integer> spare = new ArrayList<>();
        for (int clue = 0; clue < puzzle.clues().size(); clue++) {
            // Only a solution that breaks the clue can show that it is needed.
            rules.negate(clue);
            if (search.findOne(blank, near) == null) {
                spare.add(clue);
            }
            rules.negate(clue);
        }
        return List.copyOf(spare);
    }

    /** Whether every solution agrees with the mark. */
    public static boolean forces(Puzzle puzzle, Mark mark, Budget budget) {
        List<Clue> denied = new ArrayList<>(puzzle.clues());
        denied.add(mark.opposite().asClue());
        return solutions(puzzle.withClues(denied), 1, budget).isEmpty();
    }
}
