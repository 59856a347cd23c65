package dev.casewright.qa.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.events.Topic;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The second kind through all five services. Its rules are tested in its library. */
@ExtendWith(SharedStack.class)
class ShapesRoadTest {
    private static final String KIND = "shapes";
    private static final Drawer DRAWER = Roles.load(Drawer.class).of(KIND);
    private static final Narrator NARRATOR = Roles.load(Narrator.class).of(KIND);
    private static final Vocabulary VOCABULARY =
            Roles.load(Curator.class).of(KIND).vocabulary();

    private final RunningStack stack;
    private final Player player;
    private final Player editor;

    ShapesRoadTest(RunningStack stack) {
        this.stack = stack;
        player = Player.guest(stack);
        editor = new Player(stack, stack.token("shapes-" + UUID.randomUUID(), "editor", Duration.ofHours(1)));
    }

    @AfterEach
    void everyAnswerIsAsDescribed() {
        assertThat(Stream.concat(player.answers().stream(), editor.answers().stream()))
                .flatMap(Description.of(stack)::faultsIn)
                .isEmpty();
    }

    @Test
    void aMissBringsAnOfferAndNothingNamesTheRuleUntilItIsStated() {
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            Game game = player.newGame("{\"kind\": \"shapes\", \"redHerrings\": true}");
            JsonNode record = recordOf(game);
            String rule = record.at("/answer/text").asText();
            // A hint's round trip shows that the opening state was assessed, which a quick act would overtake.
            JsonNode row = game.hint().at("/details/row");
            classify(game, record, false);
            JsonNode offer = await().atMost(Duration.ofSeconds(30))
                    .until(() -> game.view().path("offer"), JsonNode::isObject);
            game.hint(Json.text(Map.of("offer", offer.path("id"))));
            act(game, "experiment", Map.of("row", row)).expect(200);
            act(game, "experiment", Map.of("row", row)).problem(422, "already-seen");
            act(game, "classification", Map.of("fits", true, "expectedVersion", 1))
                    .problem(409, "stale-version");
            assertThat(act(game, "statement", Map.of("rule", "there is a gren shape"))
                            .problem(400, "bad-input"))
                    .startsWith("rule: column 12");
            act(game, "statement", Map.of("rule", "there are 3 yellow hearts")).expect(200);
            game.move(Game.UNDO).problem(422, "nothing-to-undo");
            player.get(game.path() + "/record").problem(403, "forbidden");
            player.post("/v1/games", "{\"kind\": \"shapes\", \"seed\": \"x\"}").problem(403, "forbidden");
            player.post("/v1/games", Json.text(Map.of("puzzle", record.path("id"))))
                    .problem(404, "no-puzzle");
            assertThat(game.view().path("seen")).hasSize(3);
            assertThat(game.eventTypes()).containsSubsequence("game.hinted", "game.moved", "game.acted");

            StringBuilder shown = new StringBuilder(allShown());
            Map.of(Topic.GAME_STARTED, 1, Topic.GAME_MOVED, 3, Topic.GAME_HINTED, 2)
                    .forEach((topic, count) ->
                            wire.records(topic, game.id(), count).forEach(event -> shown.append(event.value())));
            assertThat(leaks(shown.toString(), record)).isEmpty();

            assertThat(act(game, "statement", Map.of("rule", "not (not (" + rule + "))"))
                            .expect(200)
                            .path("state")
                            .asText())
                    .isEqualTo("won");
            JsonNode over = game.view();
            assertThat(over.path("score").asInt()).isEqualTo(1000 - 200 - 50 - 10 - 80);
            assertThat(over.at("/debrief/rows").findValues("name")).hasSize(26);
            assertThat(leaks(over.toString(), record)).contains(rule).hasSize(3);
        }
    }

    @Test
    void aJobFindsWhatTheLibraryDraws() {
        String filter = "tag = ORDER_MATTERS and example_count <= 5";
        ObjectNode options = Json.object().put("grade", "hard");
        List<PuzzleRecord> expected = LongStream.range(0, 1000)
                .mapToObj(candidate -> DRAWER.draw(options, "a shapes job", candidate))
                .filter(Filter.parse(filter, VOCABULARY)::test)
                .limit(6)
                .toList();
        String order =
                Json.text(Map.of("kind", KIND, "options", options, "filter", filter, "seed", "a shapes job", "max", 6));
        String job = "/v1/jobs/"
                + editor.post("/v1/jobs", order).expect(202).path("id").asText();

        assertThat(editor.get(job + "?wait=60").expect(200).path("state").asText())
                .isEqualTo("done");
        assertThat(editor.get(job + "/matches").expect(200).path("items"))
                .map(JsonNode::asText)
                .hasSize(6)
                .isEqualTo(ids(expected.stream()));
        assertThat(editor.get("/v1/library/puzzles/" + expected.get(0).id())
                        .expect(200)
                        .path("record"))
                .isEqualTo(Json.parse(Json.text(NARRATOR.narrate(expected.get(0)))));
    }

    @Test
    void importedPuzzlesAreSearchedByTheirOwnNamesAndPlayedWithTheirOwnRules() {
        ObjectNode own = Json.object().put("rules", "starry: there are more stars than hearts");
        List<PuzzleRecord> records = new ArrayList<>(List.of(DRAWER.draw(own.put("rule", "starry"), "imported", 0)));
        LongStream.range(0, 7).forEach(n -> records.add(NARRATOR.narrate(DRAWER.draw(Json.object(), "imported", n))));
        String file = records.stream().map(Json::text).collect(Collectors.joining("\n"));
        JsonNode report =
                editor.post("/v1/library/imports?collection=Rows", file).expect(200);
        assertThat(report.path("added").asInt()).as(report.toString()).isEqualTo(8);

        String filter = "tag = OWN_RULE or rule_rows < 300000";
        assertThat(search(filter).expect(200).path("items").findValuesAsText("id"))
                .isEqualTo(ids(records.stream().filter(Filter.parse(filter, VOCABULARY)::test)))
                .hasSizeBetween(2, 7);
        assertThat(search("rule_rws > 0").problem(400, "bad-input")).contains("did you mean \"rule_rows\"");
        assertThat(editor.get("/v1/library/histograms?collection=Rows")
                        .expect(200)
                        .path("stats"))
                .map(stat -> stat.path("name").asText())
                .containsExactlyInAnyOrderElementsOf(VOCABULARY.statNames());

        String puzzle = "/v1/library/puzzles/" + records.get(0).id();
        editor.send("PATCH", puzzle, "{\"released\": true}").expect(200);
        Game game = player.newGame(Json.text(Map.of("puzzle", records.get(0).id())));
        game.hint();
        assertThat(allShown()).doesNotContain("starry", "more stars");
        act(game, "statement", Map.of("rule", "there are fewer hearts than stars"))
                .expect(200);
        assertThat(editor.get(puzzle + "/figures").expect(200).path("solved").asInt())
                .isEqualTo(1);
    }

    @Test
    void aDailyFillsItselfAndAStreakOfTenTakesAPlace() {
        Game game = player.newGame("{\"kind\": \"shapes\", \"daily\": \"today\"}");
        JsonNode record = recordOf(game);
        JsonNode opening = game.view();
        assertThat(opening.at("/left/statements").asInt()).isEqualTo(1);
        assertThat(player.get("/v1/dailies").expect(200).path("items"))
                .map(daily -> daily.path("kind").asText())
                .contains("case", KIND);
        assertThat(leaks(allShown(), record)).isEmpty();

        for (int i = 0; i < 10; i++) {
            classify(game, record, true);
        }
        assertThat(player.get("/v1/dailies/shapes/" + opening.path("daily").asText() + "/leaderboard")
                        .expect(200)
                        .at("/you/score")
                        .asInt())
                .isEqualTo(1000);
    }

    private JsonNode recordOf(Game game) {
        return editor.get(game.path() + "/record").expect(200);
    }

    private Answer act(Game game, String act, Map<String, ?> request) {
        return player.post(game.path() + "/acts/" + act, Json.text(request));
    }

    private void classify(Game game, JsonNode record, boolean rightly) {
        boolean fits = Rule.parse(record.at("/answer/text").asText())
                .test(Row.read(Field.root(game.view()).get("next")));
        JsonNode ruling =
                act(game, "classification", Map.of("fits", fits == rightly)).expect(200);
        assertThat(ruling.required("correct").asBoolean()).isEqualTo(rightly);
    }

    private Answer search(String filter) {
        return editor.get(
                "/v1/library/puzzles?collection=Rows&filter=" + URLEncoder.encode(filter, StandardCharsets.UTF_8));
    }

    private String allShown() {
        return player.answers().stream()
                .map(answer -> answer.response().headers() + answer.response().body())
                .collect(Collectors.joining("\n"));
    }

    /** As whole words, since a short id such as s1 could turn up inside any other. */
    private static List<String> leaks(String shown, JsonNode record) {
        return Stream.of(
                        Stream.of("/answer/rule", "/answer/name", "/answer/text", "/id", "/seed")
                                .map(path -> record.requiredAt(path).asText()),
                        record.path("tags").valueStream().map(JsonNode::asText),
                        VOCABULARY.statNames().stream())
                .flatMap(secrets -> secrets)
                .filter(secret -> Pattern.compile("\\b" + Pattern.quote(secret) + "\\b")
                        .matcher(shown)
                        .find())
                .toList();
    }

    private static List<String> ids(Stream<PuzzleRecord> records) {
        return records.map(PuzzleRecord::id).toList();
    }
}
