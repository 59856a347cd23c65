package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import java.util.List;

/** What {@code solve} says about one puzzle. */
public sealed interface Report permits UniqueReport, MultipleReport, ConflictReport, FaultReport, CheckedReport {

    /** Solves, then grades or diagnoses. Running out of time is a verdict too, unless there is one by then. */
    static Report of(Puzzle puzzle, boolean withSteps, Budget budget) {
        try {
            List<Solution> solutions = Solver.solutions(puzzle, 2, budget);
            return switch (solutions.size()) {
                case 0 -> ConflictReport.of(puzzle, budget);
                case 1 -> UniqueReport.of(puzzle, solutions.get(0), withSteps, budget);
                default -> MultipleReport.of(puzzle, solutions.get(0), solutions.get(1), budget);
            };
        } catch (GaveUpException e) {
            return new FaultReport("gave up", String.valueOf(e.getMessage()));
        }
    }

    /** Clues are numbered from 0. */
    ObjectNode json();

    /** Lines that each end in a line break. Clues are numbered from 1. */
    String text();

    /** Whether there is one solution, nothing was given up, and any answer that was checked holds. */
    default boolean passes() {
        return false;
    }
}
