package dev.casewright.qa.offers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.events.BoardAssessed;
import dev.casewright.events.Event;
import dev.casewright.events.EventType;
import dev.casewright.events.GameFinished;
import dev.casewright.events.GameStarted;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Stands in for the gateway and the solver, with a game whose last move was five minutes ago. */
@ExtendWith(SharedStack.class)
class TimersTest {
    private final long then = System.currentTimeMillis() - Duration.ofMinutes(5).toMillis();
    private final RunningStack stack;
    private final WatchRow game;

    TimersTest(RunningStack stack) {
        this.stack = stack;
        this.game = new WatchRow(stack, UUID.randomUUID().toString());
    }

    @Test
    void anIdlePlayerIsOfferedAHintThoughTheStartComesLateAndAllComesTwice() {
        send(game.gameId(), assessed(game), assessed(game));
        game.awaitSequence(0);
        send(game.gameId(), started(game), started(game));

        JsonNode row = game.awaitRow(found -> found.at("/watch/offers").has("stuck"));

        assertThat(game.rulesThatOffered()).containsExactly("stuck");
        assertThat(row.at("/watch/series/samples")).hasSize(6);
        assertThat(row.path("due").asLong())
                .isEqualTo(then + Duration.ofMinutes(6).toMillis());
    }

    @Test
    void whatComesAfterTheFinishDoesNotStartTheGameAgain() {
        send(game.gameId(), new GameFinished(game.gameId(), null, null, "lost", "gave-up", 0, 1, 0, then));
        game.awaitRow(row -> row.path("watch").isNull());
        // Another game's events, under the same key, show when the late ones have been handled.
        WatchRow marker = new WatchRow(stack, UUID.randomUUID().toString());

        send(game.gameId(), started(game), assessed(game), started(marker), assessed(marker));
        marker.awaitStart();

        assertThat(game.awaitRow(JsonNode::isObject)).allMatch(JsonNode::isNull);
    }

    private GameStarted started(WatchRow row) {
        return new GameStarted(row.gameId(), null, null, "case", false, false, null, then);
    }

    private BoardAssessed assessed(WatchRow row) {
        return new BoardAssessed(row.gameId(), "case", 0, then, new TreeMap<>(Map.of("density", 0.0)), null, null);
    }

    private void send(String key, Event... events) {
        Map<String, Object> settings = Map.of("bootstrap.servers", stack.kafkaAddress());
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            for (Event event : events) {
                EventType type = event.eventType();
                var record = new ProducerRecord<>(type.topic().baseName(), key, Json.text(event));
                record.headers().add("ce_type", type.wireName().getBytes(StandardCharsets.UTF_8));
                var unused = producer.send(record);
            }
        }
    }
}
