package dev.casewright.mystery.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.accusation.Accusation;
import dev.casewright.mystery.accusation.Admissibility;
import dev.casewright.mystery.accusation.Prerequisites;
import dev.casewright.mystery.advice.Position;
import dev.casewright.mystery.board.CaseBoard;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.board.Nodes;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Story;
import java.util.List;

/** A game of a case at one moment. */
final class CaseMatch implements Match {
    private static final String ACCUSATION = "accusation";

    private final JsonNode answer;
    private final CaseRecord record;
    private final Story story;
    private final Ledger ledger;
    private final CaseBoard board;

    CaseMatch(PuzzleRecord stored, Ledger ledger, Board board) {
        this.answer = stored.answer();
        this.record = CaseRecord.of(stored);
        this.story = record.story();
        this.ledger = ledger;
        this.board = new CaseBoard(new Nodes(record.puzzle(), story), board);
    }

    // Each part is written from its type, so that nothing else in the stored record can ride along.
    @Override
    public ObjectNode view(boolean over) {
        ObjectNode view = Json.object();
        view.set("puzzle", PuzzleWriter.puzzle(record.puzzle()).retain("categories", "culprit"));
        view.set("story", Json.tree(story));
        view.set("board", board.toJson());
        view.put("attemptsLeft", ledger.attemptsLeft());
        if (over) {
            view.set("answer", answer.deepCopy());
        }
        return view;
    }

    @Override
    public Edit move(Field move) {
        return board.move(move);
    }

    @Override
    public Ruling act(String act, Field request) {
        if (!act.equals(ACCUSATION)) {
            throw new RefusedException("unknown-act", "A case has no act " + Names.quote(act) + ".");
        }
        return rule(Accusation.read(request, record.puzzle(), board.nodes()));
    }

    @Override
    public JsonNode position() {
        return new Position(
                        record.puzzle(),
                        record.layout(),
                        board.findings(),
                        board.nodes().count(),
                        board.linkCount())
                .toJson();
    }

    private Ruling rule(Accusation accusation) {
        Puzzle puzzle = record.puzzle();
        Edit links = accusation.links(board);
        Findings findings = board.after(links).findings();
        List<String> faults = Admissibility.faults(puzzle, findings, accusation.accused());
        if (!faults.isEmpty()) {
            throw new RefusedException(
                    "inadmissible", "The board doesn't make the case yet. " + String.join(" ", faults));
        }
        List<Item> row = CaseRecord.culpritRow(puzzle, record.solution());
        if (!findings.joinedTo(accusation.accused()).equals(row)) {
            Ledger after = ledger.afterWrongAccusation();
            return ruling(links, after, after.attemptsLeft() > 0 ? Ruling.Outcome.PLAYING : Ruling.Outcome.LOST);
        }
        Proof proof = Prover.prove(puzzle, Budget.standard());
        if (!Prerequisites.of(row, proof, record.layout().fileOfEachClue()).isCitedBy(findings)) {
            throw new RefusedException(
                    "better-evidence",
                    "The case needs better evidence: link a file that it rests on to "
                            + puzzle.nameOf(accusation.accused()) + ". This cost no attempt.");
        }
        return ruling(links, ledger, Ruling.Outcome.WON);
    }

    private static Ruling ruling(Edit links, Ledger ledger, Ruling.Outcome outcome) {
        ObjectNode reply =
                Json.object().put("correct", outcome == Ruling.Outcome.WON).put("attemptsLeft", ledger.attemptsLeft());
        return new Ruling(links, Json.tree(ledger), outcome, reply);
    }
}
