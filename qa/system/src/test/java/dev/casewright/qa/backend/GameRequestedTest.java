package dev.casewright.qa.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.GameRequested;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameRequestedTest extends AsABackend {
    @Test
    void aBackendHearsAWholeGameWithItsIdsAndNeverTheAnswer() {
        String seed = "seed-" + System.nanoTime();
        send(request("quest").put("size", 5).put("timeLimitSeconds", 3600).put("seed", seed));
        JsonNode started = heard(Topic.GAME_STARTED, 1).get(0);
        Game game = new Game(player, started.path("gameId").asText());
        assertThat(game.view().at("/puzzle/categories/0/items")).hasSize(5);
        JsonNode record = Player.editor(stack).get(game.path() + "/record").expect(200);
        assertThat(record.path("seed").asText()).isEqualTo(seed);

        game.move(game.idleLinks().get(0)).expect(200);
        JsonNode hint =
                player.post(game.path() + "/hints?wait=60", "{\"tier\": 3}").expect(202);
        player.post(game.path() + "/surrender", "{}").expect(200);

        JsonNode moved = heard(Topic.GAME_MOVED, 1).get(0);
        JsonNode hinted = heard(Topic.GAME_HINTED, 1).get(0);
        JsonNode finished = heard(Topic.GAME_FINISHED, 1).get(0);
        // Whole events are compared, so a member that a player may not see has nowhere to be.
        ObjectNode ids =
                Json.object().put("gameId", game.id()).put("playerId", playerId).put("correlationId", "quest");
        assertThat(timeless(started))
                .isEqualTo(ids.deepCopy()
                        .put("kind", "case")
                        .put("redHerrings", false)
                        .put("ranked", false)
                        .put("timeLimitSeconds", 3600));
        assertThat(timeless(moved)).isEqualTo(ids.deepCopy().put("version", 1).put("move", "link"));
        assertThat(timeless(hinted))
                .isEqualTo(ids.deepCopy()
                        .put("hintId", hint.path("id").asText())
                        .put("tier", 3)
                        .put("text", hint.path("text").asText()));
        assertThat(timeless(finished))
                .isEqualTo(ids.deepCopy()
                        .put("outcome", "lost")
                        .put("ending", "gave-up")
                        .put("score", game.view().required("score").asInt())
                        .put("hintsUsed", 1));
        assertThat(finished.required("seconds").asLong()).isNotNegative();
        assertThat(List.of(started, moved, hinted, finished).toString())
                .doesNotContain(seed, record.path("id").asText());
    }

    @Test
    void aCorrelationIdGivesOneGameWithOrWithoutAnEnvelope() throws SQLException {
        wire.send(new GameRequested(playerId, "once", "case", null, null, null));
        heard(Topic.GAME_STARTED, 1);
        send(request("once"));
        send(request("after"));
        heard(Topic.GAME_STARTED, 2);

        assertThat(storedCorrelationIds()).containsExactlyInAnyOrder("once", "after");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"size": 99}           | size          | bad-input  | must be from
            {"kind": "cas"}        | kind          | bad-input  | did you mean "case"
            {"daily": "9000-01-01"} | daily        | no-daily   | has not opened
            {"correlationId": 17}  | correlationId | bad-input  | expected text
            """)
    void aRequestThatCannotBeMetFailsWithItsFieldAndSpendsNothing(
            String members, String field, String code, String cause) throws SQLException {
        send(request("quest").setAll((ObjectNode) Json.parse(members)));

        JsonNode failed = heard(Topic.GAME_FAILED, 1).get(0);
        assertThat(failed.path("field").asText()).isEqualTo(field);
        assertThat(failed.path("code").asText()).isEqualTo(code);
        assertThat(failed.path("reason").asText()).contains(cause);
        assertThat(failed.path("correlationId").asText()).isEqualTo(field.equals("correlationId") ? "" : "quest");
        assertThat(storedCorrelationIds()).isEmpty();

        send(request("quest"));
        assertThat(heard(Topic.GAME_STARTED, 1).get(0).path("correlationId").asText())
                .isEqualTo("quest");
    }

    @Test
    void onlyWhatCannotBeAnsweredIsDeadLettered() {
        wire.send(Topic.GAME_REQUESTED, playerId, "{unlogged".getBytes(UTF_8), Map.of());
        wire.send(Topic.GAME_REQUESTED, playerId, null, Map.of());
        send(request("bad").put("size", 99));
        send(Json.parse(CASE));
        send(request("large").put("seed", "s".repeat(70_000)));
        wire.send(Topic.GAME_REQUESTED, playerId, request("typed").toString().getBytes(UTF_8), Map.of("ce_type", "x"));
        send(request("good"));

        assertThat(heard(Topic.GAME_STARTED, 1).get(0).path("correlationId").asText())
                .isEqualTo("good");
        assertThat(wire.records(Topic.DEAD_LETTERS, playerId, 5))
                .map(letter -> Wire.header(letter, "dead-letter-reason"))
                .hasSize(5)
                .anyMatch(reason -> reason.contains("not well-formed JSON"))
                .anyMatch(reason -> reason.contains("no usable playerId"))
                .anyMatch(reason -> reason.contains("65536 bytes"))
                .anyMatch(reason -> reason.contains("ce_type"));
        assertThat(stack.log(Service.GATEWAY)).doesNotContain("unlogged");
    }

    private static JsonNode timeless(JsonNode event) {
        assertThat(event.path("atMillis").asLong()).isPositive();
        return event.<ObjectNode>deepCopy().remove(List.of("atMillis", "seconds"));
    }

    private List<String> storedCorrelationIds() throws SQLException {
        try (var database = stack.database(Service.GATEWAY);
                var query = database.prepareStatement("select correlation_id from game where player_id = ?")) {
            query.setString(1, playerId);
            List<String> ids = new ArrayList<>();
            try (var rows = query.executeQuery()) {
                while (rows.next()) {
                    ids.add(rows.getString(1));
                }
            }
            return ids;
        }
    }
}
