package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * All that needs a gateway with other settings, so that it restarts once. The bursts are the defaults, with buckets that
 * fill too slowly for a test's speed to matter.
 */
@ExtendWith(SharedStack.class)
class LimitsTest {
    private static final String DRAG = "{\"type\": \"move\", \"node\": \"file:f1\", \"x\": 1, \"y\": 2}";
    private static final String ORIGIN = "https://play.example";
    private static final String FROM = "X-Forwarded-For";

    private final RunningStack stack;

    LimitsTest(RunningStack stack) {
        this.stack = stack;
    }

    @BeforeAll
    static void tighten(RunningStack stack) {
        stack.restart(
                Service.GATEWAY,
                Map.of(
                        "CASEWRIGHT_LIMIT_MOVES_PER_MINUTE",
                        "1",
                        "CASEWRIGHT_LIMIT_GUESTS_PER_MINUTE",
                        "1",
                        "CASEWRIGHT_LIMIT_GAMES_PER_MINUTE",
                        "1",
                        "CASEWRIGHT_LIMIT_GAMES_BURST",
                        "1",
                        "CASEWRIGHT_LIMIT_STREAMS",
                        "1",
                        "CASEWRIGHT_DEADLINE_SOLVE",
                        "1s",
                        "CASEWRIGHT_CORS_ORIGINS",
                        ORIGIN,
                        "CASEWRIGHT_PROXIES",
                        "1"));
    }

    @AfterAll
    static void loosen(RunningStack stack) {
        stack.restart(Service.GATEWAY);
        assertThat(allowedOrigin(stack, ORIGIN)).isEmpty();
    }

    @Test
    void aPlayerGetsABurstOf200MovesAndSpendsNobodyElsesAllowance() {
        Game game = Player.ofBackend(stack, stack.serviceToken(), "hasty").newGame();
        assertThat(game.player().postAtOnce(game.path() + "/moves", Collections.nCopies(200, DRAG)))
                .map(Answer::status)
                .containsOnly(200);

        assertPutOff(game.move(DRAG), 429, "rate-limited");
        assertPutOff(game.player().post("/v1/games", "{\"kind\": \"case\"}"), 429, "rate-limited");
        assertThat(game.view().path("version").asInt()).isEqualTo(200);
        Player.ofBackend(stack, stack.serviceToken(), "calm")
                .newGame()
                .move(DRAG)
                .expect(200);
    }

    @Test
    void anAddressGetsABurstOf100Guests() {
        Player nobody = new Player(stack, "");
        assertThat(nobody.postAtOnce("/v1/guests", Collections.nCopies(100, ""), FROM, "192.0.2.1"))
                .map(Answer::status)
                .containsOnly(201);

        assertPutOff(nobody.post("/v1/guests", "", FROM, "192.0.2.2, 192.0.2.1"), 429, "rate-limited");
        nobody.post("/v1/guests", "", FROM, "192.0.2.2").expect(201);
    }

    @Test
    void aStreamPastTheReplicasLimitIsPutOff() throws Exception {
        Game game = Player.guest(stack).newGame();
        try (EventStream only = game.stream()) {
            assertThat(only.next().path("type").asText()).isEqualTo("game.started");
            assertPutOff(game.player().get(game.path() + "/events"), 503, "overloaded");
        }
    }

    @Test
    void workPastTheBacklogIsTurnedAwayUndoneWhileTheRestWaits() throws SQLException {
        List<Game> games =
                List.of(Player.guest(stack).newGame(), Player.guest(stack).newGame());
        List<CompletableFuture<List<Answer>>> floods;
        try (Connection database = stack.database(Service.GATEWAY);
                var statement = database.createStatement()) {
            database.setAutoCommit(false);
            statement.execute("select from game where id in ('%s', '%s') for update"
                    .formatted(games.get(0).id(), games.get(1).id()));
            floods = games.stream()
                    .map(game -> CompletableFuture.supplyAsync(
                            () -> game.player().postAtOnce(game.path() + "/moves", Collections.nCopies(140, DRAG)),
                            task -> new Thread(task).start()))
                    .toList();
            // This route needs no database, so it never joins the queue.
            Answer shed = await().atMost(Duration.ofSeconds(20))
                    .until(() -> games.get(0).player().get("/v1/themes"), answer -> answer.status() != 200);
            assertPutOff(shed, 503, "overloaded");
        }

        floods.forEach(CompletableFuture::join);
        for (int i = 0; i < games.size(); i++) {
            List<Integer> statuses =
                    floods.get(i).join().stream().map(Answer::status).toList();
            assertThat(statuses).isSubsetOf(200, 503);
            assertThat(games.get(i).view().path("version").asInt()).isEqualTo(Collections.frequency(statuses, 200));
        }
    }

    @Test
    void theWaitForASolveEndsAtItsDeadline() {
        Answer late = Player.editor(stack).post("/v1/solve", SlowPuzzle.json().toString());

        late.problem(503, "solver-busy");
        assertThat(late.header("Retry-After")).isNotEmpty();
    }

    @Test
    void onlyTheOriginsThatAreSetAreAllowed() {
        assertThat(allowedOrigin(stack, ORIGIN)).isEqualTo(ORIGIN);
        assertThat(allowedOrigin(stack, "https://other.example")).isEmpty();
    }

    private static String allowedOrigin(RunningStack stack, String origin) {
        return Player.editor(stack).get("/v1/themes", "Origin", origin).header("Access-Control-Allow-Origin");
    }

    private void assertPutOff(Answer answer, int status, String code) {
        answer.problem(status, code);
        assertThat(Integer.parseInt(answer.header("Retry-After"))).isBetween(1, 60);
        assertThat(Description.of(stack).faultsIn(answer)).isEmpty();
    }
}
