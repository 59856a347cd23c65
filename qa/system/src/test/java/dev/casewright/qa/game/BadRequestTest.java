package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedStack.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BadRequestTest {
    private final RunningStack stack;
    private final Player player;
    private final Game game;
    private final JsonNode untouched;

    BadRequestTest(RunningStack stack) {
        this.stack = stack;
        this.player = Player.guest(stack);
        this.game = player.newGame();
        this.untouched = game.viewBesidesOffers();
    }

    @AfterEach
    void nothingChanged() {
        assertThat(game.viewBesidesOffers()).isEqualTo(untouched);
        assertThat(game.snapshots()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /v1/games          | {"kind": "case"                        | body            | line 1, column 16
            /v1/games          | {"kind": "case"} {}                    | body            | more follows
            /v1/games          | {"kind": "case", "kind": "case"}       | body            | appears twice
            /v1/games          | ["case"]                               | body            | expected a JSON object
            /v1/games          | null                                   | body            | expected a JSON object
            /v1/games          | ``                                     | kind            | missing
            /v1/games          | {"kind": "cas"}                        | kind            | did you mean "case"
            /v1/games          | {"kind": "case", "sise": 4}            | body            | did you mean "size"
            /v1/games          | {"kind": "case", "size": 400}          | size            | 400
            /v1/games          | {"kind": "case", "size": "four"}       | size            | whole number
            /v1/games          | {"kind": "case", "grade": "awful"}     | grade           | awful
            /v1/games          | {"kind": "case", "theme": "moon"}      | theme           | moon
            /v1/games          | {"kind": "case", "theme": "a\\u0000"}  | theme           | control character
            /v1/games?wait=61  | {"kind": "case"}                       | wait            | from 0 to 60
            /v1/games?wait=-1  | {"kind": "case"}                       | wait            | from 0 to 60
            /v1/games?wait=%00 | {"kind": "case"}                       | wait            | whole number
            /v1/games?wiat=1   | {"kind": "case"}                       | query           | "wiat"
            /v1/guests         | {"role": "editor"}                     | body            | unknown field "role"
            /moves             | {}                                     | type            | missing
            /moves             | {"type": "jump"}                       | type            | undo
            /moves             | {"type": "undo", "steps": 2}           | body            | unknown field "steps"
            /moves             | {"type": "undo", "expectedVersion": -1} | expectedVersion | must be from 0
            /moves             | {"type": "link", "from": "file:f99"}   | from            | no node
            /moves             | {"type": "link", "from": "\\u0000"}    | from            | control character
            /v1/games          | {"kind": "case", "timeLimitSeconds": 0} | timeLimitSeconds | must be from 1
            /v1/games          | {"kind": "case", "redHerrings": "yes"} | redHerrings     | true or false
            /v1/games          | {"kind": "case", "ranked": true, "guided": true} | ranked | guided
            /moves             | {"type": "remove", "node": "custom:x"} | node            | no node
            /moves             | {"type": "batch", "moves": [{"type": "add", "label": "a"}, {}]} | moves[1].type | missing
            /hints             | {"tier": 9}                            | tier            | from 1 to 3
            /hints             | {"teir": 1}                            | body            | unknown field "teir"
            /hints             | {"offer": 7}                           | offer           | expected text
            /hints             | {"offer": "a", "tier": 3}              | tier            | tier-1
            /snapshots         | {}                                     | name            | missing
            /snapshots         | {"name": " "}                          | name            | blank
            /snapshots         | {"name": "a\\u0000"}                   | name            | control character
            /surrender         | {"really": true}                       | body            | unknown field "really"
            /accusations       | {}                                     | culprit         | missing
            /accusations       | {"culprit": "Moriarty"}                | culprit         | Moriarty
            """)
    void aBadPostNamesTheFieldAndTheCause(String route, String body, String field, String cause) {
        Answer answer = player.post(route.startsWith("/v1") ? route : game.path() + route, body);
        assertThat(answer.problem(400, "bad-input")).startsWith(field + ": ").contains(cause);
        assertThat(answer.json().path("field").asText()).isEqualTo(field);
    }

    @ParameterizedTest
    @ValueSource(strings = {"after=x", "after=", "after=99999999999999999999", "after=1&after=2"})
    void aBadCursorIsNamed(String query) {
        assertThat(player.get(game.path() + "/events?" + query).problem(400, "bad-input"))
                .startsWith("after: ");
    }

    @Test
    void textPastItsLimitIsRefused() {
        assertThat(game.move(Json.object()
                                .put("type", "add")
                                .put("label", "x".repeat(201))
                                .toString())
                        .problem(400, "bad-input"))
                .startsWith("label: ")
                .contains("200");
        assertThat(game.save("x".repeat(101)).problem(400, "bad-input"))
                .startsWith("name: ")
                .contains("100");
    }

    @Test
    void whatTheGameDoesNotHaveOrAllowIsRefused() {
        JsonNode unknown = Json.object().put("id", "%00");
        game.restore(unknown, "").problem(404, "no-snapshot");
        game.delete(unknown).problem(404, "no-snapshot");
        player.post(game.path() + "/hints", "{\"offer\": \"none\"}").problem(409, "no-offer");
        game.confront(Json.object()).problem(422, "not-staged");
        for (String route : List.of("/moves", "/snapshots", "/surrender", "/accusations", "/confrontations")) {
            player.post(game.path() + route, "{\"expectedVersion\": 9}").problem(409, "stale-version");
        }
    }

    @Test
    void aBadHeaderIsNamed() {
        assertThat(player.get(game.path() + "/events", "Last-Event-ID", "x").problem(400, "bad-input"))
                .startsWith("Last-Event-ID: ");
        assertThat(game.move(Game.UNDO, "Idempotency-Key", "k".repeat(256)).problem(400, "bad-input"))
                .startsWith("Idempotency-Key: ");
        assertThat(game.move(Game.UNDO, "Content-Type", "application/x-www-form-urlencoded")
                        .problem(415, "not-json"))
                .contains("application/json");
    }

    @Test
    void aBodyIsReadUpToItsLimitAndRefusedPastIt() {
        String full = Game.UNDO + " ".repeat(65_536 - Game.UNDO.length());
        game.move(full).problem(422, "nothing-to-undo");
        assertThat(game.move(full + " ").problem(413, "too-large")).contains("65536");
        byte[] endless = full.repeat(4).getBytes(StandardCharsets.UTF_8);
        player.send(player.request("/v1/games")
                        .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(endless))))
                .problem(413, "too-large");
        assertThat(game.move("[".repeat(10_000)).problem(400, "bad-input")).contains("nested too deep");
        assertThat(player.send(player.request("/v1/games")
                                .POST(BodyPublishers.ofByteArray(new byte[] {'"', (byte) 0xe9, '"'})))
                        .problem(400, "bad-input"))
                .contains("UTF-8");
    }

    @Test
    void aMissingOrBadTokenIsAProblem() {
        Answer anonymous = new Player(stack, "").get(game.path());
        anonymous.problem(401, "no-token");
        assertThat(anonymous.header("WWW-Authenticate")).isEqualTo("Bearer");

        String[] mine = stack.token("someone", "player", Duration.ofHours(1)).split("\\.", -1);
        String[] editors = stack.editorToken().split("\\.", -1);
        String spliced = String.join(".", mine[0], editors[1], mine[2]);
        for (String token : List.of("rubbish", spliced, stack.token("late", "editor", Duration.ofHours(-1)))) {
            new Player(stack, token).get(game.path() + "/record").problem(401, "bad-token");
        }
        new Player(stack, stack.token("idle", "bystander", Duration.ofHours(1)))
                .get(game.path())
                .problem(403, "forbidden");
        new Player(stack, stack.serviceToken()).get(game.path() + "/record").problem(403, "forbidden");
    }

    @Test
    void aWrongAddressOrMethodIsAProblem() {
        player.get("/v1/nothing").problem(404, "no-route");
        player.get("/elsewhere", "Accept", "text/html").problem(404, "no-route");
        player.get("/v1/games/%00").problem(404, "no-game");
        player.get(game.path() + "/moves").problem(405, "wrong-method");
        player.send(player.request(game.path()).DELETE()).problem(405, "wrong-method");
        assertThat(player.post("/v1/games", "{\"daily\": \"9000-01-31\", \"kind\": \"case\"}")
                        .problem(404, "no-daily"))
                .startsWith("daily: ");
    }

    @ParameterizedTest
    @CsvSource({
        "version, 20000, /moves, too-many-moves",
        "hints_used, 500, /hints, too-many-hints",
        "version, 20000, /snapshots/any/restore, too-many-moves",
        "acts, 1000, /confrontations, too-many-acts",
        "acts, 1000, /accusations, too-many-acts"
    })
    void aGameAtALimitTakesNoMore(String counter, int limit, String route, String code) throws SQLException {
        Game full = player.newGame();
        try (var database = stack.database(Service.GATEWAY);
                var statement = database.createStatement()) {
            statement.execute("update game set %s = %d where id = '%s'".formatted(counter, limit, full.id()));
        }
        String body = route.equals("/moves") ? full.idleLinks().get(0) : "{}";
        assertThat(player.post(full.path() + route, body).problem(422, code)).contains("" + limit);
    }
}
