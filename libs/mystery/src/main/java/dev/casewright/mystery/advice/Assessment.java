package dev.casewright.mystery.advice;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.accusation.Prerequisites;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** One position, held up to the solution and the prerequisite graph. */
final class Assessment {
    private final Position position;
    private final Findings findings;
    private final Proof proof;
    private final Solution solution;
    private final Prerequisites graph;
    private final Verdicts verdicts;

    Assessment(Position position) {
        this.position = position;
        this.findings = position.findings();
        this.proof = Prover.prove(position.puzzle(), Budget.standard());
        this.solution = solutionBy(proof, position.puzzle());
        this.graph = Prerequisites.of(
                CaseRecord.culpritRow(position.puzzle(), solution), proof, position.files(), position.echoes());
        this.verdicts = Verdicts.of(position, solution);
    }

    SortedMap<String, Double> metrics() {
        SettledCells settled = new SettledCells(position.puzzle(), verdicts.right());
        SortedMap<String, Double> metrics = new TreeMap<>();
        metrics.put("density", position.links() / (position.nodes() * (position.nodes() - 1.0)));
        metrics.put("notes", (double) position.links() - findings.claims().size());
        metrics.put("coverage", coverage(settled));
        metrics.put("accuracy", verdicts.accuracy());
        metrics.put("open_cells", (double) settled.open());
        return metrics;
    }

    Advice advice() {
        if (!verdicts.wrong().isEmpty()) {
            return new Advice.WrongClaim(verdicts.wrong().get(0));
        }
        for (int index : position.withheld().owners()) {
            Item owner = new Item(CaseRecord.SUSPECTS, index);
            Item secret = solution.partnerOf(owner, CaseRecord.SECRETS);
            if (gridAloneGives(List.of(new Mark(owner, secret, true)))) {
                return new Advice.Confront(owner, secret);
            }
        }
        List<Item> joined = provedRow();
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
                : Prover.look(position.openPuzzle(), verdicts.right(), Budget.standard())
                        .next();
        return next == null ? new Advice.MakeClaim(missing.get(0)) : new Advice.NextStep(next);
    }

    /** A clue that the player's right claims already satisfy or, failing that, mere colour, in a file that the next step doesn't use. */
    Advice redHerring() {
        List<Integer> open = IntStream.range(0, position.files().size())
                .boxed()
                .filter(clue -> !position.withheld().clues().contains(clue))
                .toList();
        List<String> useful = advice() instanceof Advice.NextStep next
                ? next.step().clues().stream().flatMap(position::filesOf).toList()
                : List.of();
        List<Integer> spent = open.stream()
                .filter(clue -> !useful.contains(position.files().get(clue)) && isSpent(clue))
                .toList();
        if (!spent.isEmpty()) {
            int clue = spent.get(position.links() % spent.size());
            return new Advice.RedHerring(position.files().get(clue), clue);
        }
        List<String> files = open.stream().map(position.files()::get).distinct().toList();
        List<String> idle =
                files.stream().filter(file -> !useful.contains(file)).toList();
        return new Advice.RedHerring(idle.isEmpty() ? files.get(0) : idle.get(position.links() % idle.size()), null);
    }

    OptionalInt firstStepLeft() {
        Set<Mark> known = givenByGridAlone();
        List<Step> steps = proof.folded();
        return IntStream.range(0, steps.size())
                .filter(step -> !known.containsAll(steps.get(step).concludes()))
                .findFirst();
    }

    /** What the player's right claims join to the culprit. */
    private List<Item> provedRow() {
        return new Findings(verdicts.right(), List.of()).joinedTo(graph.culprit());
    }

    private boolean isSpent(int clue) {
        List<Clue> denied = new ArrayList<>(
                List.of(new Clue.None(List.of(position.puzzle().clues().get(clue)))));
        verdicts.right().forEach(claim -> denied.add(claim.asClue()));
        return Solver.solutions(position.puzzle().withClues(denied), 1, Budget.standard())
                .isEmpty();
    }

    // The evidence counts as one more thing to find, since any one of the graph's files is enough.
    private double coverage(SettledCells settled) {
        long found = graph.marks().stream().filter(settled::has).count();
        // Counted before the player knows the culprit, it would let an offer say whom to link files to.
        boolean cited = graph.isCitedBy(findings)
                && provedRow().contains(position.puzzle().culprit());
        return (found + (cited ? 1 : 0)) / (graph.marks().size() + 1.0);
    }

    private boolean gridAloneGives(List<Mark> marks) {
        return givenByGridAlone().containsAll(marks);
    }

    private Set<Mark> givenByGridAlone() {
        Proof tidying =
                Prover.deduce(position.puzzle().withClues(List.of()), verdicts.right(), Grade.EASY, Budget.standard());
        Set<Mark> given = new HashSet<>(verdicts.right());
        tidying.steps().forEach(step -> given.addAll(step.concludes()));
        return given;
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
