package dev.casewright.qa.pipeline;

import static dev.casewright.qa.pipeline.Wire.header;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.EventType;
import dev.casewright.events.PuzzleDrafted;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.events.PuzzleRejected;
import dev.casewright.events.PuzzleRequested;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleRoadTest extends OnTheWire {
    @ParameterizedTest
    @CsvSource({
        "PUZZLE_DRAFTED, /generator-service",
        "PUZZLE_CERTIFIED, /solver-service",
        "PUZZLE_NARRATED, /narrative-service"
    })
    void eachStopWritesACloudEvent(EventType type, String source) {
        wire.send(request(key));

        var record = wire.records(type.topic(), key, 1).get(0);
        assertThat(header(record, "ce_specversion")).isEqualTo("1.0");
        assertThat(header(record, "ce_type")).isEqualTo(type.wireName());
        assertThat(header(record, "ce_source")).isEqualTo(source);
        assertThat(header(record, "ce_subject")).isEqualTo(key);
        assertThat(header(record, "content-type")).isEqualTo("application/json");
        assertThat(OffsetDateTime.parse(header(record, "ce_time"))).isInThePast();
        assertThat(header(record, "ce_id"))
                .isEqualTo(wire.first(type.payload(), key).eventId().toString());
    }

    @Test
    void aRequestDeliveredTwiceGivesTheSameEventTwice() {
        wire.send(request(key));
        wire.send(request(key));

        var told = wire.records(Topic.PUZZLE_NARRATED, key, 2);
        assertThat(header(told.get(1), "ce_id")).isEqualTo(header(told.get(0), "ce_id"));
        assertThat(told.get(1).value()).isEqualTo(told.get(0).value());
    }

    @Test
    void anUnfairDraftIsRejectedAndRedrafted() {
        wire.send(new PuzzleDrafted(request(key), unfairDraft()));

        assertThat(wire.first(PuzzleRejected.class, key).request()).isEqualTo(request(key));
        PuzzleNarrated told = wire.first(PuzzleNarrated.class, key);
        assertThat(told.request()).isEqualTo(request(key).redraft());
        assertThat(told.record().candidate()).isEqualTo(1);
        assertThat(told.record().story()).isNotNull();
    }

    @Test
    void theFifthDraftIsTheLast() {
        PuzzleRequested fourth = request(key).redraft().redraft().redraft();
        wire.send(new PuzzleRejected(fourth, "two solutions"));
        PuzzleRequested fifth = wire.first(PuzzleDrafted.class, key).request();
        assertThat(fifth).isEqualTo(fourth.redraft());

        wire.send(new PuzzleDrafted(fifth, unfairDraft()));

        var letter = wire.records(Topic.DEAD_LETTERS, key, 1).get(0);
        assertThat(header(letter, "dead-letter-topic")).isEqualTo("puzzle.rejected");
        assertThat(header(letter, "dead-letter-reason")).isEqualTo("No fair puzzle was found in 5 drafts.");
    }

    @Test
    void optionsThatCannotBeMetAreNamedInTheDeadLetter() {
        wire.send(new PuzzleRequested(key, "case", Json.object().put("size", 99), "seed", 0));

        assertThat(header(wire.records(Topic.DEAD_LETTERS, key, 1).get(0), "dead-letter-reason"))
                .startsWith("This puzzle can't be drawn: size");
    }

    @Test
    void killingAServiceInMidWorkLosesNothing() {
        List<String> keys =
                Stream.iterate(0, i -> i + 1).limit(60).map(i -> key + i).toList();
        keys.forEach(each -> wire.send(request(each)));

        stack.kill(Service.GENERATOR);

        assertThat(keys)
                .allSatisfy(each -> assertThat(
                                wire.first(PuzzleNarrated.class, each).record().seed())
                        .isEqualTo(request(each).seed()));
    }

    /** A minimal puzzle with one clue replaced by a copy of another, which leaves it more than one solution. */
    private PuzzleRecord unfairDraft() {
        JsonNode draft = Json.tree(draft());
        ArrayNode clues = (ArrayNode) draft.at("/puzzle/clues");
        clues.set(0, clues.get(1));
        return Json.bind(draft, PuzzleRecord.class);
    }
}
