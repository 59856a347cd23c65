package dev.casewright.mystery.advice;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A board's claims, judged by the open clues alone. While files are withheld, a claim that those neither prove nor
 * refute is in neither list, so that no hint can say more than the player could know.
 */
record Verdicts(List<Mark> right, List<Mark> wrong) {

    static Verdicts of(Position position, Solution solution) {
        List<Mark> right = new ArrayList<>();
        List<Mark> wrong = new ArrayList<>();
        Predicate<Mark> isKnown =
                position.withheld().clues().isEmpty() ? truth -> true : forcedBy(position.openPuzzle());
        for (Mark claim : position.findings().claims()) {
            boolean agrees = solution.agreesWith(claim);
            if (isKnown.test(agrees ? claim : claim.opposite())) {
                (agrees ? right : wrong).add(claim);
            }
        }
        return new Verdicts(right, wrong);
    }

    double accuracy() {
        return wrong.isEmpty() ? 1 : (double) right.size() / (right.size() + wrong.size());
    }

    // One deduction settles most claims, and only the rest need a search each.
    private static Predicate<Mark> forcedBy(Puzzle open) {
        Budget budget = Budget.standard();
        Set<Mark> deduced = new HashSet<>();
        Prover.deduce(open, List.of(), Grade.HARD, budget).steps().forEach(step -> deduced.addAll(step.concludes()));
        return truth -> deduced.contains(truth) || Solver.forces(open, truth, budget);
    }
}
