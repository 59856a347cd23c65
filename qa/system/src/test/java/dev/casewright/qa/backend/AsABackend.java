package dev.casewright.qa.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test that stands in for a game's backend, with a player of its own on the shared stack. */
@ExtendWith(SharedStack.class)
abstract class AsABackend {
    static final String CASE = "{\"kind\": \"case\"}";

    final String playerId = "player " + UUID.randomUUID();
    RunningStack stack;
    Wire wire;
    Player player;

    @BeforeEach
    void connect(RunningStack running) {
        stack = running;
        wire = new Wire(running.kafkaAddress(), "");
        player = Player.ofBackend(running, running.serviceToken(), playerId);
    }

    @AfterEach
    void disconnect() {
        wire.close();
    }

    ObjectNode request(String correlationId) {
        return Json.object()
                .put("playerId", playerId)
                .put("correlationId", correlationId)
                .put("kind", "case");
    }

    /** As plain JSON, under one key, so that requests are handled in order. */
    void send(JsonNode request) {
        wire.send(Topic.GAME_REQUESTED, playerId, request.toString().getBytes(UTF_8), Map.of());
    }

    /** Waits for so many events that name this test's player. */
    List<JsonNode> heard(Topic topic, int count) {
        return wire.recordsWhere(topic, record -> record.value().contains(playerId), count).stream()
                .map(record -> Json.parse(record.value()))
                .toList();
    }
}
