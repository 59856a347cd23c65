package dev.casewright.mystery.advice;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.mystery.accusation.Prerequisites;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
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
        Proof proof = Prover.prove(position.puzzle(), Budget.standard());
        this.solution = solutionBy(proof, position.puzzle());
        this.graph = Prerequisites.of(CaseRecord.culpritRow(position.puzzle(), solution), proof, position.files());
        this.rightClaims =
                findings.claims().stream().filter(solution::agreesWith).toList();
    }

    SortedMap<String, Double> metrics() {
        int claims = findings.claims().size();
        SettledCells settled = new SettledCells(position.puzzle(), rightClaims);
        SortedMap<String, Double> metrics = new TreeMap<>();
        metrics.put("density", position.links() / (position.nodes() * (position.nodes() - 1.0)));
        metrics.put("coverage", coverage(settled));
        metrics.put("accuracy", claims == 0 ? 1 : (double) rightClaims.size() / claims);
        metrics.put("open_cells", (double) settled.open());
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
        Step next = gridAloneGives(missing)
                ? null
                : Prover.look(position.puzzle(), rightClaims, Budget.standard()).next();
        return next == null ? new Advice.MakeClaim(missing.get(0)) : new Advice.NextStep(next);
    }

    // The evidence counts as one more thing to find, since any one of the graph's files is enough.
    private double coverage(SettledCells settled) {
        long found = graph.marks().stream().filter(settled::has).count();
        return (found + (graph.isCitedBy(findings) ? 1 : 0)) / (graph.marks().size() + 1.0);
    }

    private boolean gridAloneGives(List<Mark> marks) {
        Proof tidying =
                Prover.deduce(position.puzzle().withClues(List.of()), rightClaims, Grade.EASY, Budget.standard());
        return tidying.steps().stream()
                .flatMap(step -> step.concludes().stream())
                .toList()
                .containsAll(marks);
    }

    /** A finished proof has confirmed each item with its suspect, which saves a search. */
    private static Solution solutionBy(Proof proof, Puzzle puzzle) {
        if (!proof.finished()) {
            throw new IllegalArgumentException("a position's puzzle must have exactly one solution");
        }
        int size = puzzle.size();
        byte[] rows = new byte[size * puzzle.categories().size()];
        for (int suspect = 0; suspect < size; suspect++) {
            rows[suspect] = (byte) suspect;
        }
        for (Step step : proof.steps()) {
            for (Mark mark : step.concludes()) {
                if (mark.together() && mark.a().category() == CaseRecord.SUSPECTS) {
                    rows[mark.b().category() * size + mark.b().index()] =
                            (byte) mark.a().index();
                }
            }
        }
        return new Solution(size, rows);
    }
}
