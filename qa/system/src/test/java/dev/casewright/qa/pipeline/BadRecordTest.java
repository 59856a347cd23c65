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
import dev.casewright.local.Chores;
import dev.casewright.local.Service;
import dev.casewright.local.letters.DeadLetters;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.header.Header;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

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
        "SOLVE_ANSWERED, GATEWAY",
        "SHARD_REQUESTED, GENERATOR",
        "SHARD_CERTIFIED, NARRATIVE",
        "SHARD_TOLD, GATEWAY"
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
    void theCommandListsALetterAndEachReplayOfAllSendsOnlyItsLatestForm() {
        wire.send(Topic.HINT_CHOSEN, key, SECRET.getBytes(UTF_8), Map.of("ce_type", "x", "dead-letter-topic", "other"));
        var first = wire.records(Topic.DEAD_LETTERS, key, 1).get(0);
        String id = first.partition() + "@" + first.offset();

        assertThat(deadLetters(0, "list", "--key", key))
                .contains(id, "hint.chosen", key, "type is missing or unknown")
                .doesNotContain(SECRET);
        assertThat(deadLetters(0, "list", "--key", key, "--topic", "board.changed"))
                .isEmpty();
        assertThat(deadLetters(0, "list", "--key", key, "--since", "2999-01-01T00:00Z"))
                .isEmpty();
        assertThat(deadLetters(0, "show", id)).isEqualTo(SECRET);
        assertThat(deadLetters(2, "replay", id, "0@999999999")).isEmpty();

        assertThat(deadLetters(0, "replay", id).lines()).containsExactly(id);
        var second = wire.records(Topic.DEAD_LETTERS, key, 2).get(1);
        String again = second.partition() + "@" + second.offset();
        assertThat(deadLetters(0, "list", "--key", key, "--json").lines())
                .map(line -> Json.parse(line).path("failedAgainAs").textValue())
                .containsExactly(again, null);
        assertThat(deadLetters(0, "replay", "--all", "--key", key).lines()).containsExactly(again);
        assertThat(wire.records(Topic.HINT_CHOSEN, key, 3).get(2).headers())
                .map(Header::key)
                .containsOnlyOnce("ce_type", "replay-of")
                .noneMatch(name -> name.startsWith("dead-letter"));
    }

    @Test
    void aReplayedLetterIsHandledAndOneFromAStrangeTopicIsNotSent() {
        Map<String, String> headers = Map.of(
                "ce_type", EventType.PUZZLE_REQUESTED.wireName(),
                "dead-letter-topic", "puzzle.requested",
                "dead-letter-reason", "A fault that has since been mended.");
        wire.send(Topic.DEAD_LETTERS, key, new byte[0], Map.of("dead-letter-topic", "payments"));
        wire.send(Topic.DEAD_LETTERS, key, Json.text(request(key)).getBytes(UTF_8), headers);

        assertThat(deadLetters(1, "replay", "--all", "--key", key).lines()).hasSize(1);
        assertThat(wire.first(PuzzleNarrated.class, key).record().seed())
                .isEqualTo(request(key).seed());
    }

    /** In this JVM, which saves a second a call. Returns standard output. */
    private String deadLetters(int status, String... arguments) {
        String[] all = Stream.concat(Stream.of(arguments), Stream.of("--data=" + stack.data()))
                .toArray(String[]::new);
        var output = new ByteArrayOutputStream();
        PrintStream usual = System.out;
        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            assertThat(Chores.run(new CommandLine(new DeadLetters()), all)).isEqualTo(status);
        } finally {
            System.setOut(usual);
        }
        return output.toString(UTF_8);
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
