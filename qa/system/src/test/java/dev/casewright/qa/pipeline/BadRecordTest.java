package dev.casewright.qa.pipeline;

import static dev.casewright.qa.pipeline.Wire.header;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.events.BoardChanged;
import dev.casewright.events.EventType;
import dev.casewright.events.HintOrder;
import dev.casewright.events.HintRequested;
import dev.casewright.events.PuzzleNarrated;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadRecordTest extends OnTheWire {
    private static final String SECRET = "TheButlerDidIt";

    @ParameterizedTest
    @CsvSource({
        "PUZZLE_REQUESTED, GENERATOR",
        "PUZZLE_REJECTED, GENERATOR",
        "PUZZLE_DRAFTED, SOLVER",
        "BOARD_CHANGED, SOLVER",
        "BOARD_ASSESSED, HINT",
        "PUZZLE_CERTIFIED, NARRATIVE",
        "HINT_CHOSEN, NARRATIVE",
        "PUZZLE_NARRATED, GATEWAY",
        "HINT_WORDED, GATEWAY",
        "SOLVE_REQUESTED, SOLVER",
        "SOLVE_ANSWERED, GATEWAY"
    })
    void garbageIsDeadLetteredUnloggedAndStopsNothing(EventType type, Service consumer) throws IOException {
        Topic topic = type.topic();
        Map<String, String> typed = Map.of("ce_specversion", "1.0", "ce_type", type.wireName());
        byte[] secret = SECRET.getBytes(UTF_8);
        byte[] mistyped = Json.text(Map.of("request", SECRET, "candidate", SECRET, "sequence", SECRET))
                .getBytes(UTF_8);

        wire.send(topic, key, secret, typed);
        wire.send(topic, key, mistyped, typed);
        wire.send(topic, key, new byte[] {-1, -2, 0}, Map.of());
        wire.send(topic, key, null, typed);
        wire.send(topic, key, secret, Map.of("content-type", "application/cloudevents+json"));
        wire.send(topic, key, secret, Map.of("ce_specversion", "1.0", "ce_type", SECRET, "ce_time", SECRET));

        var letters = wire.records(Topic.DEAD_LETTERS, key, 6);
        assertThat(letters.get(0).value()).isEqualTo(SECRET);
        assertThat(letters).allSatisfy(letter -> {
            assertThat(header(letter, "dead-letter-topic")).isEqualTo(topic.baseName());
            assertThat(header(letter, "dead-letter-reason")).doesNotContain(SECRET);
        });
        assertThat(stack.log(consumer))
                .contains("Giving up on " + topic.baseName())
                .doesNotContain(SECRET);
        try (var health = URI.create(stack.url(consumer) + "/q/health").toURL().openStream()) {
            assertThat(Json.parse(new String(health.readAllBytes(), UTF_8))
                            .path("status")
                            .asText())
                    .isEqualTo("UP");
        }
    }

    @Test
    void theRecordAfterGarbageIsHandledAndNotLoggedEither() {
        wire.send(Topic.PUZZLE_REQUESTED, key, SECRET.getBytes(UTF_8), Map.of());
        wire.send(request(key));

        String seed = wire.first(PuzzleNarrated.class, key).record().seed();
        assertThat(seed).isEqualTo(request(key).seed());
        for (Service service : new Service[] {Service.GENERATOR, Service.SOLVER, Service.NARRATIVE}) {
            assertThat(stack.log(service)).doesNotContain(seed);
        }
    }

    @Test
    void aFailureInsideAKindIsLoggedWithoutItsMessage() {
        BoardChanged board = new BoardChanged(key, SECRET, 1, 0, Json.object());
        wire.send(new HintRequested(board, new HintOrder("h1", 1, draft())));

        var letter = wire.records(Topic.DEAD_LETTERS, key, 1).get(0);
        assertThat(header(letter, "dead-letter-reason")).isEqualTo("A service failed while working on this.");
        assertThat(Json.parse(letter.value()).at("/order/hintId").asText()).isEqualTo("h1");
        assertThat(stack.log(Service.SOLVER)).contains("BadInputException").doesNotContain(SECRET);
    }
}
