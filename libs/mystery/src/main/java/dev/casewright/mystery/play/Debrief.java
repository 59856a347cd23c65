package dev.casewright.mystery.play;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Tally;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.text.StepText;
import dev.casewright.mystery.accusation.Prerequisites;
import dev.casewright.mystery.board.CaseBoard;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.confront.Confrontation;
import java.util.List;

/** What a finished game tells its player: the answer, the proof beside their own path, and the score. */
final class Debrief {
    private final CaseRecord record;
    private final Puzzle puzzle;
    private final Solution solution;
    private final Ledger ledger;
    private final CaseBoard board;
    private final Findings findings;

    Debrief(CaseRecord record, Ledger ledger, CaseBoard board) {
        this.record = record;
        this.ledger = ledger;
        this.board = board;
        puzzle = record.puzzle();
        solution = record.solution();
        findings = board.findings();
    }

    ObjectNode toJson(Tally tally, String motive) {
        Proof proof = Prover.prove(puzzle, Budget.standard());
        Prerequisites graph = Prerequisites.of(CaseRecord.culpritRow(puzzle, solution), proof, record.layout());
        Score score = Score.of(
                tally,
                ledger,
                findings.filesLinkedTo(graph.culprit()).stream()
                        .filter(file -> !graph.files().contains(file))
                        .count());
        ObjectNode debrief = Json.object()
                .put("ending", tally.ending().label())
                .put("culprit", puzzle.nameOf(graph.culprit()))
                .put("motive", motive)
                .put("denouement", record.scenes().denouement());
        debrief.set("proof", steps(new Proof(proof.supportOf(graph.rowMarks()), false).folded()));
        debrief.putArray("path")
                .addAll(findings.claims().stream()
                        .map(claim -> board.cell(claim).put("correct", solution.agreesWith(claim)))
                        .toList());
        debrief.putArray("attempts")
                .addAll(ledger.deeds().stream().map(this::attempt).toList());
        graph.files().stream().sorted().forEach(debrief.putArray("evidence")::add);
        return tally.reckoning(debrief, Json.tree(score), score.total());
    }

    private ArrayNode steps(List<Step> steps) {
        ArrayNode json = Json.array();
        for (Step step : steps) {
            ObjectNode line = json.addObject().put("text", StepText.of(puzzle, step));
            step.clues().stream().map(Layout::clueId).forEach(line.putArray("clues")::add);
            line.putArray("concludes")
                    .addAll(step.concludes().stream().map(board::cell).toList());
            line.put("found", step.concludes().stream().anyMatch(findings.claims()::contains));
        }
        return json;
    }

    private ObjectNode attempt(Ledger.Deed deed) {
        Confrontation confrontation = deed.confrontation();
        ObjectNode json =
                deed.toJson(puzzle).put("type", confrontation == null ? CaseMatch.ACCUSATION : CaseMatch.CONFRONTATION);
        if (confrontation != null && !deed.correct()) {
            json.put("nearMiss", confrontation.affinity(puzzle, solution).isNearMiss());
            json.put("account", confrontation.account(puzzle, solution, record.scenes()));
        }
        return json;
    }
}
