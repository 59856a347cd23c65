package dev.casewright.mystery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Ruling;
import dev.casewright.mystery.advice.Advice;
import dev.casewright.mystery.confront.Stance;
import java.util.List;
import java.util.Map;

/** A game in progress, kept as the gateway keeps one: a record, a ledger and a board. */
public final class Table {
    public static final Referee REFEREE = Roles.load(Referee.class).of("case");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("case");

    private final PuzzleRecord record;
    private JsonNode ledger;
    private Board board = Board.EMPTY;

    public Table(PuzzleRecord record) {
        this(record, false);
    }

    public Table(PuzzleRecord record, boolean guided) {
        this.record = record;
        this.ledger = REFEREE.setUp(
                        Field.root(record.options().<ObjectNode>deepCopy().put("guided", guided)))
                .ledger();
    }

    public Match match() {
        return REFEREE.resume(record, ledger, board);
    }

    public Table move(String move) {
        board = board.apply(match().move(Field.root(Cases.json(move))));
        return this;
    }

    public Table link(String from, String to) {
        return move("{'type': 'link', 'from': '%s', 'to': '%s'}".formatted(from, to));
    }

    public Table claim(String from, String claim, String to) {
        return move("{'type': 'link', 'from': '%s', 'to': '%s', 'claim': '%s'}".formatted(from, to, claim));
    }

    public Ruling accuse(String request) {
        return act("accusation", request);
    }

    public Ruling confront(String suspect, String secret, Stance stance) {
        return act(
                "confrontation",
                "{'suspect': '%s', 'secret': '%s', 'stance': '%s'}".formatted(suspect, secret, stance.label()));
    }

    public List<String> openFiles() {
        return match().view(false)
                .at("/story/files")
                .valueStream()
                .map(file -> file.path("id").asText())
                .toList();
    }

    public Advice redHerring() {
        return Advice.read(overTheWire(ASSESSOR.mislead(overTheWire(match().position()))));
    }

    private Ruling act(String act, String request) {
        Ruling ruling = match().act(act, Field.root(Cases.json(request)));
        board = board.apply(ruling.edit());
        ledger = overTheWire(ruling.ledger());
        return ruling;
    }

    public JsonNode links() {
        return match().view(false).at("/board/links");
    }

    public Advice advice() {
        return Advice.read(overTheWire(ASSESSOR.advise(overTheWire(match().position()))));
    }

    public Map<String, Double> metrics() {
        return ASSESSOR.measure(overTheWire(match().position()));
    }

    private static JsonNode overTheWire(JsonNode json) {
        return Json.parse(Json.text(json));
    }
}
