package dev.casewright.qa.backend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.events.GameStarted;
import dev.casewright.events.Topic;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServiceRoleTest extends AsABackend {
    @Test
    void aServiceMustNameItsPlayer() {
        Game game = player.newGame();
        Player nameless = new Player(stack, stack.serviceToken());

        assertThat(nameless.post("/v1/games", CASE).problem(400, "bad-input")).startsWith("Casewright-Player: missing");
        for (String route : List.of("", "/events?after=0")) {
            nameless.get(game.path() + route).problem(400, "bad-input");
        }
        for (String route : List.of("/moves", "/hints", "/accusations", "/surrender")) {
            assertThat(nameless.post(game.path() + route, "{}").problem(400, "bad-input"))
                    .startsWith("Casewright-Player");
        }
        assertThat(nameless.get(game.path(), "Casewright-Player", "p".repeat(201))
                        .problem(400, "bad-input"))
                .contains("1 to 200");
        nameless.get(game.path(), "Casewright-Player", "p".repeat(200)).problem(404, "no-game");
    }

    @Test
    void noOtherRoleMaySpeakForAPlayer() {
        for (Player other : List.of(Player.guest(stack), Player.editor(stack))) {
            for (String header : List.of("Casewright-Player", "Casewright-Correlation-Id")) {
                assertThat(other.post("/v1/games", CASE, header, playerId).problem(403, "forbidden"))
                        .startsWith(header);
            }
        }
    }

    @Test
    void gamesAndIdempotencyKeysBelongToOnePlayerOfOneBackend() {
        String id = order(player);
        assertThat(order(player)).isEqualTo(id);

        Duration life = Duration.ofHours(1);
        for (Player other : List.of(
                Player.ofBackend(stack, stack.serviceToken(), playerId + "2"),
                Player.ofBackend(stack, stack.token("another-backend", "service", life), playerId),
                new Player(stack, stack.token(playerId, "player", life)))) {
            other.get("/v1/games/" + id).problem(404, "no-game");
            assertThat(order(other)).isNotEqualTo(id);
        }
    }

    @Test
    void aGameMadeOverHttpIsAnnouncedWithItsIds() {
        JsonNode game = player.post("/v1/games", CASE, "Casewright-Correlation-Id", "quest-1")
                .expect(202);

        JsonNode started = heard(Topic.GAME_STARTED, 1).get(0);
        assertThat(started.path("gameId")).isEqualTo(game.path("id"));
        assertThat(started.path("correlationId").asText()).isEqualTo("quest-1");
    }

    @Test
    void aGuestsGameIsAnnouncedWithNoIds() {
        GameStarted started =
                wire.first(GameStarted.class, Player.guest(stack).newGame().id());
        assertThat(started.playerId()).isNull();
        assertThat(started.correlationId()).isNull();
    }

    private String order(Player who) {
        return who.post("/v1/games", CASE, "Idempotency-Key", playerId)
                .expect(202)
                .path("id")
                .asText();
    }
}
