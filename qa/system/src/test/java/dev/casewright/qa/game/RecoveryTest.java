package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.events.Topic;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What becomes of games when events come twice, late or never, and when the gateway or its database goes away. */
@ExtendWith(SharedStack.class)
class RecoveryTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final RunningStack stack;
    private final Player player;

    RecoveryTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
    }

    @Test
    void eventsDeliveredAgainChangeNothingAndAGameInPlayNeverFails() {
        Game game = player.newGame();
        game.move(game.idleLinks().get(0)).expect(200);
        game.hint();
        JsonNode before = game.viewBesidesOffers();

        for (Topic topic : List.of(Topic.PUZZLE_NARRATED, Topic.HINT_WORDED)) {
            Redelivery again = new Redelivery(stack, topic, game);
            again.send(UnaryOperator.identity());
            again.send(value -> "{");
        }

        // Each spoilt record follows its twin, so once both are dead letters the twins have been handled.
        assertThat(new Redelivery(stack, Topic.DEAD_LETTERS, game).records(2))
                .map(letter -> letter.value())
                .containsOnly("{");
        await().during(Duration.ofSeconds(1))
                .untilAsserted(() -> assertThat(game.viewBesidesOffers()).isEqualTo(before));
    }

    @Test
    void workThatFailsOrNeverComesBackFailsItsGameOrRefundsItsHint() throws SQLException {
        Game spoiltHint = player.newGame();
        Game lateHint = player.newGame();
        Game abandoned = player.newGame();
        Game spoilt;
        Game late;
        stack.stop(Service.NARRATIVE);
        try (Connection database = stack.database(Service.GATEWAY)) {
            spoilt = player.orderGame();
            late = player.orderGame();
            late.move(Game.UNDO).problem(409, "game-not-ready");
            for (Game game : List.of(spoiltHint, lateHint)) {
                assertThat(player.post(game.path() + "/hints?wait=1", "")
                                .expect(202)
                                .path("state")
                                .asText())
                        .isEqualTo("pending");
                assertThat(game.view().path("hintsUsed").asInt()).isEqualTo(1);
            }

            new Redelivery(stack, Topic.PUZZLE_DRAFTED, spoilt).send(value -> "{");
            // The hint's request follows the board with which the game started.
            new Redelivery(stack, Topic.BOARD_CHANGED, spoiltHint)
                    .send(1, value -> value.replace("\"kind\":\"case\"", "\"kind\":\"other\""));
            run(database, "update game set created_at = now() - interval '1 hour' where id = '" + late.id() + "'");
            run(
                    database,
                    "update hint set created_at = now() - interval '1 hour' where game_id = '" + lateHint.id() + "'");

            assertThat(spoilt.view().path("reason").asText()).contains("well-formed");
            assertThat(late.view().path("reason").asText()).contains("in time");
            assertThat(refundOf(spoiltHint)).isNotBlank().doesNotContain("in time");
            assertThat(refundOf(lateHint)).contains("in time");

            player.post(abandoned.path() + "/hints", "").expect(202);
            JsonNode lost = abandoned.surrender().expect(200);
            assertThat(lost.path("hintsUsed").asInt()).isZero();
            assertThat(lost.at("/debrief/points/hints").asInt(-1)).isZero();
        } finally {
            stack.restart(Service.NARRATIVE);
        }

        for (Game game : List.of(spoiltHint, lateHint)) {
            // A game's hints come in order, so the refunded one has come, too late, before this one.
            JsonNode next = game.hint();
            assertThat(game.view().path("hints")).containsExactly(next);
            assertThat(game.view().path("hintsUsed").asInt()).isEqualTo(1);
        }
        new Redelivery(stack, Topic.HINT_WORDED, abandoned).records(1);
        for (Game game : List.of(spoilt, late)) {
            new Redelivery(stack, Topic.PUZZLE_NARRATED, game).records(1);
            await().during(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(game.eventTypes()).containsExactly("game.failed"));
            assertThat(game.view().path("state").asText()).isEqualTo("failed");
        }
        assertThat(abandoned.eventTypes()).containsExactly("game.started", "hint.failed", "game.finished");
        assertThat(player.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void aPuzzleThatArrivesWhileTheDatabaseIsAwayIsKeptUntilItIsBack() throws SQLException {
        stack.stop(Service.NARRATIVE);
        Game game = player.orderGame();
        new Redelivery(stack, Topic.PUZZLE_CERTIFIED, game).records(1);
        int logged = stack.log(Service.GATEWAY).length();
        try (Connection database = stack.database(Service.GATEWAY)) {
            try {
                run(database, "alter role gateway connection limit 0");
                run(database, "select pg_terminate_backend(pid) from pg_stat_activity where usename = 'gateway'");
                await().atMost(PATIENCE)
                        .untilAsserted(() -> player.get(game.path()).problem(503, "unavailable"));
            } finally {
                stack.restart(Service.NARRATIVE);
            }
            await().atMost(PATIENCE)
                    .until(() -> stack.log(Service.GATEWAY).indexOf("Will retry puzzle.narrated", logged) >= 0);
        } finally {
            try (Connection database = stack.database(Service.GATEWAY)) {
                run(database, "alter role gateway connection limit -1");
            }
        }

        assertThat(game.view().path("state").asText()).isEqualTo("playing");
        assertThat(game.hint().path("text").asText()).isNotBlank();
    }

    @Test
    void aGameItsHistorySnapshotsDeadlineAndKeysOutliveTheGateway() {
        Game game = player.newGame("{\"kind\": \"case\", \"timeLimitSeconds\": 3600}");
        List<String> links = game.idleLinks();
        JsonNode moved = game.move(links.get(0), "Idempotency-Key", "first").expect(200);
        game.move(links.get(1)).expect(200);
        game.move(Game.UNDO).expect(200);
        JsonNode snapshot = game.save("one of two").expect(201);
        JsonNode before = game.viewBesidesOffers();
        Game hurried = player.newGame("{\"kind\": \"case\", \"timeLimitSeconds\": 2}");

        stack.restart(Service.GATEWAY);

        assertThat(game.move(links.get(0), "Idempotency-Key", "first").expect(200))
                .isEqualTo(moved);
        assertThat(game.viewBesidesOffers()).isEqualTo(before);
        game.move(Game.REDO).expect(200);
        assertThat(game.links()).hasSize(2);

        game.move(links.get(2)).expect(200);
        assertThat(game.snapshots()).containsExactly(snapshot);
        game.restore(snapshot, "").expect(200);
        assertThat(game.view().path("board")).isEqualTo(before.path("board"));
        game.move(Game.REDO).expect(200);
        game.move(Game.REDO).problem(422, "nothing-to-redo");
        await().atMost(PATIENCE).until(() -> hurried.view().path("ending").asText(), "timed-out"::equals);
    }

    /** Waits for a refund, and gives its reason. */
    private String refundOf(Game game) {
        JsonNode event = await().atMost(PATIENCE)
                .until(() -> game.events("hint.failed"), events -> !events.isEmpty())
                .get(0);
        assertThat(game.view().path("hintsUsed").asInt()).isZero();
        return event.at("/hint/reason").asText();
    }

    private static void run(Connection database, String sql) throws SQLException {
        try (var statement = database.createStatement()) {
            statement.execute(sql);
        }
    }
}
