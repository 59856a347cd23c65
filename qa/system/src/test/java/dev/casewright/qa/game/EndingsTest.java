package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedStack.class)
class EndingsTest {
    private final RunningStack stack;
    private final Player player;

    EndingsTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
    }

    @Test
    void givingUpShowsTheDebriefAndEndsAllPlay() {
        Game game = player.newGame();
        JsonNode snapshot = game.save("start").expect(201);

        JsonNode lost = game.surrender().expect(200);

        assertThat(lost.path("state").asText()).isEqualTo("lost");
        assertThat(lost.path("ending").asText()).isEqualTo("gave-up");
        assertThat(lost.path("score").asInt(-1)).isZero();
        assertThat(lost.at("/debrief/culprit"))
                .isEqualTo(Secrets.of(stack, game).culpritsRow().path("suspect"));
        assertThat(lost.at("/debrief/proof")).isNotEmpty();
        assertThat(List.of(
                        game.move(game.idleLinks().get(0)),
                        game.surrender(),
                        game.confront(Json.object()),
                        game.save("end"),
                        game.restore(snapshot, ""),
                        game.delete(snapshot)))
                .allSatisfy(answer -> answer.problem(409, "game-over"));
        assertThat(game.view()).isEqualTo(lost);
        assertThat(game.snapshots()).containsExactly(snapshot);
        assertThat(game.eventTypes()).containsExactly("game.started", "game.finished");
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void aRequestAfterTheDeadlineFindsTheGameLost() throws SQLException {
        Game game = player.newGame("{\"kind\": \"case\", \"timeLimitSeconds\": 600}");
        JsonNode view = game.view();
        assertThat(Duration.between(
                        Instant.parse(view.path("startedAt").asText()),
                        Instant.parse(view.path("deadline").asText())))
                .hasSeconds(600);
        String link = game.idleLinks().get(0);
        try (var database = stack.database(Service.GATEWAY);
                var update = database.prepareStatement(
                        "update game set started_at = started_at - interval '1 hour', deadline = deadline - interval '1 hour' where id = ?")) {
            update.setString(1, game.id());
            update.execute();
        }

        assertThat(game.move(link).problem(409, "game-over")).contains("time ran out");

        List<JsonNode> views =
                IntStream.range(0, 4).parallel().mapToObj(reader -> game.view()).toList();
        assertThat(views).containsOnly(game.view());
        assertThat(views.get(0).path("ending").asText()).isEqualTo("timed-out");
        assertThat(views.get(0).path("endedAt")).isEqualTo(views.get(0).path("deadline"));
        assertThat(game.events("game.finished"))
                .map(event -> event.path("seconds").asInt())
                .containsExactly(600);
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void aGameThatNobodyTouchesEndsAllTheSame() {
        Game game = new Game(
                player,
                player.post("/v1/games", "{\"kind\": \"case\", \"timeLimitSeconds\": 1}")
                        .expect(202)
                        .path("id")
                        .asText());

        String announced = new Redelivery(stack, Topic.GAME_FINISHED, game)
                .records(1)
                .get(0)
                .value();

        assertThat(Json.parse(announced).path("ending").asText()).isEqualTo("timed-out");
        assertThat(game.eventTypes()).containsExactly("game.started", "game.finished");
    }
}
