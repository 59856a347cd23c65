package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.logic.search.Solver;
import java.util.List;
import java.util.Optional;

/** Works out again, from the clues alone, whether a puzzle keeps the generator's promises. */
public final class Fairness {
    private Fairness() {}

    /** The first promise that it breaks. The wording gives away nothing of the solution. */
    public static Optional<String> objection(Puzzle puzzle, PuzzleSpec spec, Budget budget) {
        Item sign = puzzle.culprit();
        if (puzzle.size() != spec.size() || puzzle.categories().size() != spec.categories()) {
            return Optional.of("the grid is not the size that was asked for");
        }
        if (sign == null || sign.category() == Cast.SUSPECT) {
            return Optional.of("no item identifies the culprit");
        }
        List<Solution> solutions = Solver.solutions(puzzle, 2, budget);
        if (solutions.size() != 1) {
            return Optional.of(solutions.isEmpty() ? "it has no solution" : "it has more than one solution");
        }
        Item culprit = solutions.get(0).partnerOf(sign, Cast.SUSPECT);
        List<Item> speakers = puzzle.clues().stream()
                .flatMap(clue -> speakerOf(clue, puzzle, spec).stream())
                .sorted()
                .toList();
        if (spec.liar() && !speakers.equals(puzzle.itemsOf(Cast.SUSPECT))) {
            return Optional.of("the suspects don't make one statement each");
        }
        for (int spare : Solver.spareClues(puzzle, budget)) {
            if (speakerOf(puzzle.clues().get(spare), puzzle, spec)
                    .orElse(culprit)
                    .equals(culprit)) {
                return Optional.of("it has a spare clue");
            }
        }
        Grade grade = Prover.grade(puzzle, budget);
        if (grade != spec.grade()) {
            return Optional.of(
                    "its grade is " + grade.label() + ", not " + spec.grade().label());
        }
        if (grade != Grade.EASY && isRowFinished(puzzle, sign, CulpritRules.below(grade), budget)) {
            return Optional.of("the culprit's row can be finished on a lower rung");
        }
        if (spec.noDirect() && count(puzzle, Op.IS) > 0) {
            return Optional.of("it has a direct clue");
        }
        if (OperatorMix.limitsConditionals(spec)
                && count(puzzle, Op.IF_THEN)
                        > OperatorMix.mostConditionals(puzzle.clues().size() - speakers.size())) {
            return Optional.of("it has too many conditional clues");
        }
        Mark naming = new Mark(culprit, sign, true);
        if (spec.story() && !CulpritRules.isNamedLate(Prover.prove(puzzle, budget), naming)) {
            return Optional.of("the culprit is named in the first half of the proof");
        }
        return Optional.empty();
    }

    private static Optional<Item> speakerOf(Clue clue, Puzzle puzzle, PuzzleSpec spec) {
        return spec.liar() ? Statement.of(puzzle, clue).map(Statement::speaker) : Optional.empty();
    }

    private static boolean isRowFinished(Puzzle puzzle, Item member, Grade rung, Budget budget) {
        Grid grid = Grid.of(puzzle);
        new Propagator(grid, RuleSet.of(puzzle, grid), budget).settle(rung);
        return grid.isPlaced(grid.number(member), grid.everyCategory());
    }

    private static long count(Puzzle puzzle, Op op) {
        return puzzle.clues().stream().filter(clue -> clue.op() == op).count();
    }
}
