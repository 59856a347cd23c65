package dev.casewright.shapes.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.shapes.puzzle.ShapesDrawer;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One game, kept as a host keeps it: as a record, and a ledger in JSON. */
final class Table {
    static final ShapesReferee REFEREE = new ShapesReferee();
    static final ShapesAssessor ASSESSOR = new ShapesAssessor();
    static final ShapesNarrator NARRATOR = new ShapesNarrator();

    final PuzzleRecord record;
    final NamedRule hidden;
    JsonNode ledger;
    Ruling.Outcome outcome = Ruling.Outcome.PLAYING;

    Table(String rule) {
        this(puzzle(Json.object().put("rule", rule)), "a secret");
    }

    Table(PuzzleRecord record, String secret) {
        this.record = record;
        hidden = ShapesRecord.of(record).rule();
        ledger = Json.tree(new Ledger(secret, Budget.USUAL, 0, List.of(), false));
    }

    static PuzzleRecord puzzle(ObjectNode options) {
        return NARRATOR.narrate(new ShapesDrawer().draw(options, "the table's seed", 0));
    }

    static Stream<String> rules() {
        return Rulebook.shipped().all().stream().map(NamedRule::id);
    }

    static Row rowIn(JsonNode json, String member) {
        return Row.read(Field.root(json).get(member));
    }

    Match match() {
        return REFEREE.resume(record, ledger, Board.EMPTY);
    }

    ObjectNode view() {
        return match().view(false);
    }

    Row next() {
        return rowIn(view(), "next");
    }

    ObjectNode act(String act, JsonNode request) {
        Ruling ruling = match().act(act, Field.root(request));
        assertThat(ruling.isStep())
                .as("an act makes a new state for the hint rules")
                .isTrue();
        ledger = Json.parse(Json.text(ruling.ledger()));
        outcome = ruling.outcome();
        return ruling.reply();
    }

    ObjectNode say(boolean fits) {
        return act("classification", Json.object().put("fits", fits));
    }

    ObjectNode classify(boolean rightly) {
        return say(hidden.rule().test(next()) == rightly);
    }

    ObjectNode experiment(Row row) {
        return act("experiment", Json.object().set("row", row.toJson()));
    }

    ObjectNode state(String rule) {
        return act("statement", Json.object().put("rule", rule));
    }

    Map<String, Double> metrics() {
        return ASSESSOR.measure(match().position());
    }

    JsonNode advice() {
        return ASSESSOR.advise(match().position());
    }

    JsonNode redHerring() {
        return ASSESSOR.mislead(match().position());
    }

    Narrator.Hint worded(JsonNode advice, int tier) {
        return NARRATOR.wordHint(record, advice, tier);
    }

    ObjectNode debrief(Ending ending, Tally.Taken... hints) {
        return match().debrief(new Tally(ending, Duration.ofMinutes(1), List.of(hints)));
    }
}
