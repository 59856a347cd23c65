package dev.casewright.mystery.advice;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Outlook;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.accusation.Prerequisites;
import dev.casewright.mystery.board.Findings;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** One position, held up to the solution and the prerequisite graph. */
final class Assessment {
    private final Position position;
    private final Findings findings;
    private final Solution solution;
    private final Prerequisites graph;
    private final List<Mark> rightClaims;

    Assessment(Position position) {
        this.position = position;
        this.findings = position.findings();
        this.solution =
                Solver.solutions(position.puzzle(), 1, Budget.standard()).get(0);
        this.graph = Prerequisites.of(position.puzzle(), solution, position.layout());
        this.rightClaims =
                findings.claims().stream().filter(solution::agreesWith).toList();
    }

    SortedMap<String, Double> metrics() {
        int claims = findings.claims().size();
        SortedMap<String, Double> metrics = new TreeMap<>();
        metrics.put("density", position.links() / (position.nodes() * (position.nodes() - 1.0)));
        metrics.put("coverage", coverage());
        metrics.put("accuracy", claims == 0 ? 1 : (double) rightClaims.size() / claims);
        metrics.put("open_cells", (double) outlook().openCells());
        return metrics;
    }

    Advice advice() {
        for (Mark claim : findings.claims()) {
            if (!solution.agreesWith(claim)) {
                return new Advice.WrongClaim(claim);
            }
        }
        List<Item> joined = findings.joinedTo(graph.culprit());
        List<Mark> missing = graph.rowMarks().stream()
                .filter(mark -> !joined.contains(mark.b()))
                .toList();
        if (missing.isEmpty()) {
            return graph.isCitedBy(findings)
                    ? new Advice.Accuse(graph.culprit())
                    : new Advice.LinkFile(graph.files().get(0), graph.culprit());
        }
        Step next = gridAloneGives(missing) ? null : outlook().next();
        return next == null ? new Advice.MakeClaim(missing.get(0)) : new Advice.NextStep(next);
    }

    // The evidence counts as one more thing to find, since any one of the graph's files is enough.
    private double coverage() {
        long found = graph.marks().stream()
                .filter(mark -> rightClaims.stream().anyMatch(claim -> covers(claim, mark)))
                .count();
        return (found + (graph.isCitedBy(findings) ? 1 : 0)) / (graph.marks().size() + 1.0);
    }

    /** A confirmed cell stands for the rest of its row and column, which few players trouble to cross out. */
    private static boolean covers(Mark claim, Mark mark) {
        boolean sameBlock = claim.a().category() == mark.a().category()
                && claim.b().category() == mark.b().category();
        return claim.equals(mark)
                || (claim.together()
                        && sameBlock
                        && (claim.a().equals(mark.a()) || claim.b().equals(mark.b())));
    }

    private boolean gridAloneGives(List<Mark> marks) {
        Proof tidying =
                Prover.deduce(position.puzzle().withClues(List.of()), rightClaims, Grade.EASY, Budget.standard());
        return tidying.steps().stream()
                .flatMap(step -> step.concludes().stream())
                .toList()
                .containsAll(marks);
    }

    private Outlook outlook() {
        return Prover.look(position.puzzle(), rightClaims, Budget.standard());
    }
}
