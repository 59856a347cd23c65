package dev.casewright.logic.proof;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grades puzzles and proves them step by step, as a person with a pencil would. */
public final class Prover {
    private final List<Mark> known;
    private final Reasoner reasoner;
    private final Suppositions suppositions;

    private Prover(Puzzle puzzle, List<Mark> known, Budget budget) {
        Grid blank = Grid.of(puzzle);
        RuleSet rules = RuleSet.of(puzzle, blank);
        this.known = known;
        reasoner = new Reasoner(new Sheet(puzzle), rules, new ClueSteps(blank, rules, budget));
        suppositions = new Suppositions(puzzle, rules, budget);
        for (Mark mark : known) {
            if (!reasoner.write(mark)) {
                throw new IllegalArgumentException("the known marks contradict each other");
            }
        }
    }

    /** The grade of a puzzle with one solution. It is the grade of its proof, and is quicker to find. */
    public static Grade grade(Puzzle puzzle, Budget budget) {
        return Ladder.grade(puzzle, budget);
    }

    /** The whole proof, which is finished if the puzzle has one solution. */
    public static Proof prove(Puzzle puzzle, Budget budget) {
        return deduce(puzzle, List.of(), Grade.TRIAL, budget);
    }

    /** All that follows from the clues and some true marks by the rungs up to {@code ceiling}. */
    public static Proof deduce(Puzzle puzzle, List<Mark> known, Grade ceiling, Budget budget) {
        Prover prover = new Prover(puzzle, known, budget);
        List<Step> steps = new ArrayList<>();
        for (Step step = prover.next(ceiling); step != null; step = prover.next(ceiling)) {
            if (!prover.reasoner.take(step)) {
                return new Proof(steps, false);
            }
            steps.add(step);
        }
        return new Proof(steps, prover.reasoner.sheet().openCells() == 0);
    }

    /** The next step for a player who has made these true marks. It supposes at most one cell. */
    public static Outlook look(Puzzle puzzle, List<Mark> known, Budget budget) {
        Prover prover = new Prover(puzzle, known, budget);
        Reasoner reasoner = prover.reasoner;
        for (Step step = reasoner.nextBookkeeping(); step != null; step = reasoner.nextBookkeeping()) {
            if (!reasoner.take(step)) {
                throw new IllegalArgumentException("the known marks contradict each other");
            }
        }
        return new Outlook(
                prover.next(Grade.EXPERT),
                reasoner.sheet().openCells(),
                reasoner.sheet().cells());
    }

    private @Nullable Step next(Grade ceiling) {
        Step step = reasoner.next(ceiling);
        if (step != null || ceiling.isAtMost(Grade.HARD) || reasoner.sheet().openCells() == 0) {
            return step;
        }
        step = suppositions.suppose(reasoner);
        return step != null || ceiling == Grade.EXPERT ? step : suppositions.guess(reasoner.sheet(), known);
    }
}
