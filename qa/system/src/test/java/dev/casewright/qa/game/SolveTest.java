package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.local.Service;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(SharedStack.class)
class SolveTest {
    private static final String SOLVE = "/v1/solve";
    private static final String AMES_IN_ATTIC = "{\"op\": \"is\", \"a\": \"suspect:Ames\", \"b\": \"place:attic\"}";
    private static final String ZOE_IN_ATTIC = AMES_IN_ATTIC.replace("Ames", "Zoë");
    private static final String ZOE_IN_CELLAR = ZOE_IN_ATTIC.replace("attic", "cellar");
    private static final JsonNode SOLUTION = Json.parse("""
            [{"suspect": "Ames", "place": "attic"}, {"suspect": "Zoë", "place": "cellar"}]""");

    private final RunningStack stack;
    private final Player editor;

    SolveTest(RunningStack stack) {
        this.stack = stack;
        this.editor = Player.editor(stack);
    }

    @AfterEach
    void everyAnswerWasAsDescribed() {
        assertThat(editor.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void aUniquePuzzleGetsItsSolutionAndSpareClues() {
        JsonNode report = solve(puzzle(AMES_IN_ATTIC, ZOE_IN_CELLAR));

        assertThat(report.path("verdict").asText()).isEqualTo("unique");
        assertThat(report.path("solution")).isEqualTo(SOLUTION);
        assertThat(report.path("redundant")).isEqualTo(Json.parse("[0, 1]"));
        assertThat(report.has("steps")).isFalse();
    }

    @Test
    void anOpenPuzzleGetsTwoSolutionsAndCluesThatSettleIt() {
        ObjectNode puzzle = puzzle();
        JsonNode report = solve(puzzle);

        assertThat(report.path("verdict").asText()).isEqualTo("multiple");
        assertThat(report.path("solutions")).hasSize(2).contains(SOLUTION);
        puzzle.set("clues", report.path("suggestion"));
        assertThat(solve(puzzle).path("verdict").asText()).isEqualTo("unique");
    }

    @Test
    void aContradictionGetsTheCluesInConflict() {
        JsonNode report = solve(puzzle(AMES_IN_ATTIC, ZOE_IN_ATTIC));

        assertThat(report.path("verdict").asText()).isEqualTo("none");
        assertThat(report.path("conflict")).isEqualTo(Json.parse("[0, 1]"));
    }

    @Test
    void aGamesRecordIsSolvedAsItStandsWithStepsAskedForEitherWay() {
        ObjectNode record =
                Secrets.of(stack, Player.guest(stack).newGame()).record().deepCopy();

        JsonNode report = editor.post(SOLVE + "?steps=true", record.toString()).expect(200);

        assertThat(report.path("solution")).isEqualTo(record.at("/answer/solution"));
        assertThat(report.path("grade")).isEqualTo(record.at("/answer/grade"));
        assertThat(report.path("steps")).isNotEmpty();
        assertThat(solve(record.put("steps", true))).isEqualTo(report);
        assertThat(solve(record.withObjectProperty("puzzle").put("steps", true)))
                .isEqualTo(report);
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/yaml", "Text/YAML; charset=utf-8"})
    void yamlAsSavedOnWindowsGivesTheSameReport(String type) {
        String yaml = "\uFEFF" + """
                # A small one.
                categories:
                  - {name: suspect, items: [Ames, Zoë]}
                  - {name: place, items: [attic, cellar]}

                clues:
                  - {op: is, a: "suspect: AMES", b: "place:attic"}
                """.replace("\n", "\r\n");

        assertThat(editor.post(SOLVE, yaml, "Content-Type", type).expect(200)).isEqualTo(solve(puzzle(AMES_IN_ATTIC)));
    }

    @Test
    void aRivalAnswerIsToldTheClueThatItBreaks() {
        ObjectNode puzzle = puzzle(AMES_IN_ATTIC);
        puzzle.set("check", Json.parse("""
                [{"suspect": "Ames", "place": "cellar"}, {"suspect": "Zoë", "place": "attic"}]"""));
        assertThat(solve(puzzle).at("/check/broken")).isEqualTo(Json.parse("[0]"));

        puzzle.set("check", SOLUTION);
        assertThat(solve(puzzle).at("/check/broken")).isEqualTo(Json.array());
    }

    @Test
    void rowsOfShapesGetTheRulesThatFit() {
        String rows = "yes: [rc rs rh rq, bc bc bs bt]\nno: [rc bc bc rc, gs gs gt ks]\ncheck: s2\n";

        JsonNode report =
                editor.post(SOLVE, rows, "Content-Type", "application/yaml").expect(200);

        assertThat(report.path("verdict").asText()).isEqualTo("unique");
        assertThat(report.path("rule").asText()).isEqualTo("s1");
        assertThat(report.at("/check/broken")).isEqualTo(Json.parse("[0, 1, 2]"));
        assertThat(solve(Json.parse("{\"yes\": [\"rc rc rc rc\"]}")).findValuesAsText("rule"))
                .contains("s1", "s2");
        assertThat(refusal(Json.parse("{\"no\": [\"rc rc rc\"]}"))).startsWith("no[0]: a row has 4 shapes");
    }

    @Test
    void onlyAnEditorMaySolve() {
        String body = puzzle().toString();
        new Player(stack, "").post(SOLVE, body).problem(401, "no-token");
        Player.guest(stack).post(SOLVE, body).problem(403, "forbidden");
        new Player(stack, stack.serviceToken()).post(SOLVE, body).problem(403, "forbidden");
    }

    @Test
    void badInputNamesTheFieldAndTheCause() {
        ObjectNode misspelt = puzzle(AMES_IN_ATTIC.replace("Ames", "Amis"));
        assertThat(refusal(misspelt)).startsWith("clues[0].a: ").contains("Amis", "Ames");
        assertThat(refusal(Json.object().set("puzzle", misspelt))).startsWith("puzzle.clues[0].a: ");
        assertThat(refusal(puzzle().put("steps", "yes"))).startsWith("steps: expected true or false");
        assertThat(refusal(puzzle().put("check", 3))).startsWith("check: ");
        assertThat(refusal(Json.object())).contains("categories");
        assertThat(refusal(Json.array())).startsWith("body: ");
        assertThat(editor.post(SOLVE + "?steps=maybe", puzzle().toString()).problem(400, "bad-input"))
                .startsWith("steps: ");
        assertThat(editor.post(SOLVE, "clues: []\ncategories: [", "Content-Type", "application/yaml")
                        .problem(400, "bad-input"))
                .contains("line 2");
        assertThat(editor.post(SOLVE, "a=b", "Content-Type", "text/plain").problem(415, "not-json"))
                .contains("application/yaml");
        editor.post("/v1/games", "kind: case", "Content-Type", "application/yaml")
                .problem(415, "not-json");
    }

    @Test
    void theBodyMayHoldAsManyCluesAsTheFormatAllows() {
        String[] clues = Collections.nCopies(2000, AMES_IN_ATTIC).toArray(String[]::new);
        String body = puzzle(clues).toPrettyString();
        String full = body + " ".repeat((2 << 20) - body.getBytes(StandardCharsets.UTF_8).length);

        assertThat(editor.post(SOLVE, full).expect(200).path("redundant")).hasSize(2000);
        assertThat(editor.post(SOLVE, full + " ").problem(413, "too-large")).contains("2097152");
    }

    @Test
    void aProofLargerThanAKafkaRecordArrivesAndOnePastTheLimitIsRefused() {
        Answer large = editor.post(SOLVE + "?steps=true", largestGrid(2).toString());
        assertThat(large.expect(200).path("steps")).isNotEmpty();
        assertThat(large.response().body().length()).isGreaterThan(Topic.MAX_RECORD_BYTES);

        assertThat(editor.post(SOLVE + "?steps=true", largestGrid(100).toString())
                        .problem(422, "report-too-large"))
                .contains("without steps");
    }

    @Test
    void slowPuzzlesGiveUpAndHoldUpNoGame() {
        Player player = Player.guest(stack);
        // A stack's first game spends seconds loading classes, which is not the wait under test.
        player.newGame().hint();
        // As many as a players' lane has threads: on such a lane, they would all end before the game began.
        List<String> slow = Collections.nCopies(4, SlowPuzzle.json().toString());
        var answers = CompletableFuture.supplyAsync(() -> editor.postAtOnce(SOLVE, slow));
        await().atMost(Duration.ofSeconds(30)).until(() -> pendingSolves() == slow.size());

        player.newGame().hint();

        assertThat(answers).as("the slow puzzles, once the hint has come").isNotDone();
        assertThat(answers.join())
                .allSatisfy(answer ->
                        assertThat(answer.expect(200).path("verdict").asText()).isEqualTo("gave up"));
    }

    @Test
    void aFullQueueRefusesMoreUntilItsRequestsExpire() throws SQLException {
        try (Connection database = stack.database(Service.GATEWAY);
                Statement sql = database.createStatement()) {
            sql.execute("insert into solve select 'waiting-' || n, 'PENDING', '', now() + interval '30 seconds'"
                    + " from generate_series(1, 32) n");
            Answer refused = editor.post(SOLVE, puzzle().toString());
            sql.execute("update solve set expires_at = now() where id like 'waiting-%'");

            refused.problem(429, "too-many-solves");
            assertThat(refused.header("Retry-After")).isNotEmpty();
            assertThat(solve(puzzle()).path("verdict").asText()).isEqualTo("multiple");
        }
    }

    private int pendingSolves() throws SQLException {
        try (Connection database = stack.database(Service.GATEWAY);
                Statement sql = database.createStatement();
                ResultSet count =
                        sql.executeQuery("select count(*) from solve where state = 'PENDING' and expires_at > now()")) {
            count.next();
            return count.getInt(1);
        }
    }

    private JsonNode solve(JsonNode body) {
        return editor.post(SOLVE, body.toString()).expect(200);
    }

    private String refusal(JsonNode body) {
        return editor.post(SOLVE, body.toString()).problem(400, "bad-input");
    }

    /** Each item goes with its namesake in the first category. */
    private static ObjectNode largestGrid(int nameLength) {
        ObjectNode puzzle = Json.object();
        String stem = "x".repeat(nameLength);
        for (int c = 0; c < 12; c++) {
            ObjectNode category =
                    puzzle.withArrayProperty("categories").addObject().put("name", stem + c);
            for (int i = 0; i < 16; i++) {
                category.withArrayProperty("items").add(stem + i);
                if (c > 0) {
                    puzzle.withArrayProperty("clues")
                            .addObject()
                            .put("op", "is")
                            .put("a", stem + "0:" + stem + i)
                            .put("b", stem + c + ":" + stem + i);
                }
            }
        }
        return puzzle;
    }

    private static ObjectNode puzzle(String... clues) {
        return (ObjectNode) Json.parse("""
                {"categories": [{"name": "suspect", "items": ["Ames", "Zoë"]},
                                {"name": "place", "items": ["attic", "cellar"]}],
                 "clues": [%s]}""".formatted(String.join(",", clues)));
    }
}
