package dev.casewright.mystery;

import com.fasterxml.jackson.databind.JsonNode;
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
import java.util.Map;

/** A game in progress, kept as the gateway keeps one: a record, a ledger and a board. */
public final class Table {
    public static final Referee REFEREE = Roles.load(Referee.class).of("case");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("case");

    private final PuzzleRecord record;
    private JsonNode ledger;
    private Board board = Board.EMPTY;

    public Table(PuzzleRecord record) {
        this.record = record;
        this.ledger = REFEREE.setUp(Field.root(record.options())).ledger();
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
        Ruling ruling = match().act("accusation", Field.root(Cases.json(request)));
        board = board.apply(ruling.edit());
        ledger = ruling.ledger();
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
