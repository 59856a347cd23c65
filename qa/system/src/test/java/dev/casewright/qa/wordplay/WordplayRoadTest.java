package dev.casewright.qa.wordplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.events.Topic;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.jobs.CommandLine;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.words.Lexicons;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Wordplay through all five services. Its rules are tested in its library. */
@ExtendWith(SharedStack.class)
class WordplayRoadTest {
    private static final String KIND = "wordplay";
    private static final String BOT = "COMMON_WORD_PLUS_TWOS_BOT";
    private static final Drawer DRAWER = Roles.load(Drawer.class).of(KIND);
    private static final Vocabulary VOCABULARY =
            Roles.load(Curator.class).of(KIND).vocabulary();

    private final RunningStack stack;
    private final Player player;
    private final Player editor;

    WordplayRoadTest(RunningStack stack) {
        this.stack = stack;
        player = Player.guest(stack);
        editor = new Player(stack, stack.token("wordplay-" + UUID.randomUUID(), "editor", Duration.ofHours(1)));
    }

    @AfterEach
    void everyAnswerIsAsDescribed() {
        assertThat(Stream.concat(player.answers().stream(), editor.answers().stream()))
                .flatMap(Description.of(stack)::faultsIn)
                .isEmpty();
    }

    @Test
    void aPoorTryBringsAnOfferAndNothingNamesTheBestPlayUntilItIsLaid() {
        try (Wire wire = new Wire(stack.kafkaAddress(), "")) {
            // Among so many plays the worst is too far down to count as coming nearer.
            Game game = Stream.generate(() -> player.newGame("{\"kind\": \"wordplay\", \"redHerrings\": true}"))
                    .filter(drawn -> playsOf(drawn).size() > 200)
                    .findFirst()
                    .orElseThrow();
            JsonNode record = recordOf(game);
            List<Scored> all = playsOf(game);
            String rack = game.view().at("/puzzle/rack").asText();
            // A hint's round trip shows that the opening state was assessed, which a quick act would overtake.
            assertThat(game.hint("{}").path("details").has("count")).isFalse();
            assertThat(play(game, all.get(all.size() - 1).play())
                            .expect(200)
                            .path("of")
                            .asInt())
                    .isEqualTo(all.size());
            await().atMost(Duration.ofSeconds(30)).until(() -> game.view().has("offer"));
            assertThat(game.hint("{}").path("tier").asInt())
                    .as("tiers outlast tries")
                    .isEqualTo(2);
            assertThat(play(game, Map.of("coordinates", "8O", "word", "ZZ")).problem(422, "illegal-play"))
                    .containsAnyOf("runs off the board", "already holds");
            play(game, all.get(all.size() - 1).play()).problem(422, "already-tried");
            play(game, Map.of("exchange", rack, "expectedVersion", 0)).problem(409, "stale-version");
            player.get(game.path() + "/record").problem(403, "forbidden");
            assertThat(game.eventTypes()).containsSubsequence("game.hinted", "game.moved", "game.acted");

            StringBuilder shown = new StringBuilder(allShown());
            Map.of(Topic.GAME_STARTED, 1, Topic.GAME_MOVED, 1, Topic.GAME_HINTED, 2)
                    .forEach((topic, count) ->
                            wire.records(topic, game.id(), count).forEach(event -> shown.append(event.value())));
            assertThat(leaks(shown.toString(), record)).isEmpty();

            assertThat(play(game, all.get(0).play()).expect(200).path("state").asText())
                    .isEqualTo("won");
            JsonNode over = game.view();
            assertThat(over.path("score").asInt()).isEqualTo(1000 - 150 - 200);
            assertThat(over.at("/debrief/top")).hasSize(10);
            assertThat(leaks(over.toString(), record)).hasSize(1);
            assertThat(editor.post("/v1/solve", Json.text(record))
                            .expect(200)
                            .path("playCount")
                            .asInt())
                    .isEqualTo(all.size());
        }
    }

    @Test
    void aJobFindsWhatTheCommandLineDoes() throws Exception {
        String filter = "tag = NON_BINGO and score >= 30 and score_advantage >= 5";
        List<PuzzleRecord> expected = CommandLine.generateFrom(
                "selfplay", "--bot", BOT, "--seed", "a job", "--filter", filter, "--max", "12");

        String job = finished(Map.of("options", Map.of("bot", BOT), "filter", filter, "seed", "a job", "max", 12));

        assertThat(editor.get(job + "/matches").expect(200).path("items"))
                .map(JsonNode::asText)
                .hasSize(12)
                .isEqualTo(CommandLine.ids(expected));
        assertThat(editor.get("/v1/library/puzzles/" + expected.get(0).id())
                        .expect(200)
                        .path("record"))
                .isEqualTo(Json.parse(Json.text(expected.get(0))));
    }

    @Test
    void aJobWithNoFilterKeepsEveryPositionOfItsGames() {
        ObjectNode options = Json.object().put("allPositions", true);
        List<PuzzleRecord> expected = LongStream.range(0, 2)
                .mapToObj(game -> DRAWER.drafts(options, "whole games", game))
                .flatMap(List::stream)
                .toList();

        String job = finished(Map.of("options", options, "seed", "whole games", "count", 2));

        assertThat(editor.get(job + "/matches?limit=100").expect(200).path("items"))
                .map(JsonNode::asText)
                .hasSizeGreaterThan(30)
                .isEqualTo(CommandLine.ids(expected));
    }

    @Test
    void optionsNameNoFileAndNoSite() {
        for (String option : List.of("lexicon", "commonWords", "gcgdir", "url")) {
            assertThat(editor.post(
                                    "/v1/jobs",
                                    Json.text(Map.of("kind", KIND, "options", Map.of(option, "../words.txt"))))
                            .problem(400, "bad-input"))
                    .contains(option);
        }
    }

    @Test
    void importedPositionsAreSearchedAndComeOutWhole() {
        Narrator narrator = Roles.load(Narrator.class).of(KIND);
        List<PuzzleRecord> records = DRAWER.drafts(Json.object(), "imported", 0).stream()
                .limit(8)
                .map(narrator::narrate)
                .toList();
        String file = records.stream().map(record -> Json.text(record) + "\n").collect(Collectors.joining());
        JsonNode report =
                editor.post("/v1/library/imports?collection=Racks", file).expect(200);
        assertThat(report.path("added").asInt()).as(report.toString()).isEqualTo(8);

        String filter = "words_formed >= 2";
        assertThat(editor.get("/v1/library/puzzles?collection=Racks&filter="
                                + URLEncoder.encode(filter, StandardCharsets.UTF_8))
                        .expect(200)
                        .path("items")
                        .findValuesAsText("id"))
                .isEqualTo(CommandLine.ids(records.stream()
                        .filter(Filter.parse(filter, VOCABULARY)::test)
                        .toList()))
                .hasSizeBetween(1, 7);
        assertThat(Player.editor(stack)
                        .get("/v1/library/export?collection=Racks")
                        .response()
                        .body())
                .isEqualTo(file)
                .contains("\"cgp\":", "\"board\":", "\"gcg\":", "\"game_id\":", "\"turn\":", "\"lexicon\":");

        String puzzle = "/v1/library/puzzles/" + records.get(3).id();
        editor.send("PATCH", puzzle, "{\"released\": true}").expect(200);
        Game game = player.newGame(Json.text(Map.of("puzzle", records.get(3).id())));
        assertThat(game.hint("{\"tier\": 3}").path("details").has("letter")).isTrue();
        play(game, WordplayRecord.of(records.get(3)).answer().play()).expect(200);
        assertThat(editor.get(puzzle + "/figures").expect(200).path("solved").asInt())
                .isEqualTo(1);
    }

    @Test
    void aDailyFillsItselfWithAClearBestPlay() {
        Game game = player.newGame("{\"kind\": \"wordplay\", \"daily\": \"today\"}");
        JsonNode record = recordOf(game);
        JsonNode opening = game.view();
        assertThat(opening.path("triesLeft").asInt()).isEqualTo(3);
        assertThat(record.path("turn").asInt()).isGreaterThan(1);
        assertThat(record.at("/stats/equity_advantage").asDouble()).isPositive();
        assertThat(player.get("/v1/dailies").expect(200).findValuesAsText("kind"))
                .contains(KIND);
        assertThat(leaks(allShown(), record)).isEmpty();

        play(
                        game,
                        WordplayRecord.of(Json.bind(record, PuzzleRecord.class))
                                .answer()
                                .play())
                .expect(200);
        assertThat(player.get("/v1/dailies/wordplay/" + opening.path("daily").asText() + "/leaderboard")
                        .expect(200)
                        .at("/you/score")
                        .asInt())
                .isEqualTo(1000);
    }

    private JsonNode recordOf(Game game) {
        return editor.get(game.path() + "/record").expect(200);
    }

    private List<Scored> playsOf(Game game) {
        return new MoveGenerator(Lexicons.shipped().all(), Leaves.fitted())
                .all(WordplayRecord.of(Json.bind(recordOf(game), PuzzleRecord.class))
                        .position());
    }

    private String finished(Map<String, ?> order) {
        String body = Json.text(((ObjectNode) Json.tree(order)).put("kind", KIND));
        String job = "/v1/jobs/"
                + editor.post("/v1/jobs", body).expect(202).path("id").asText();
        JsonNode ended = editor.get(job + "?wait=60").expect(200);
        assertThat(ended.path("state").asText()).as(ended.toString()).isEqualTo("done");
        return job;
    }

    private Answer play(Game game, Play play) {
        return play instanceof Placement placement
                ? play(game, Map.of("coordinates", placement.coordinates(), "word", placement.tiles()))
                : play(game, Map.of("exchange", play.used().toString()));
    }

    private Answer play(Game game, Map<String, ?> request) {
        return player.post(game.path() + "/acts/play", Json.text(request));
    }

    private String allShown() {
        return player.answers().stream()
                .map(answer -> answer.response().headers() + answer.response().body())
                .collect(Collectors.joining("\n"));
    }

    /** The best play as the game would write it, what could draw the game again, and all that was worked out from it. */
    private static List<String> leaks(String shown, JsonNode record) {
        Play best = WordplayRecord.of(Json.bind(record, PuzzleRecord.class))
                .answer()
                .play();
        String written = best instanceof Placement placement
                ? "\"coordinates\":\"" + placement.coordinates() + "\",\"tiles\":\"" + placement.tiles() + "\""
                : "\"exchange " + best.used() + "\"";
        return Stream.of(
                        Stream.of(written, "\"gcg\"", "\"cgp\"", "#player"),
                        Stream.of("id", "seed", "game_id")
                                .map(name -> record.required(name).asText()),
                        VOCABULARY.tagNames().stream(),
                        VOCABULARY.statNames().stream().filter(name -> !name.equals("score")))
                .flatMap(secrets -> secrets)
                .filter(shown::contains)
                .toList();
    }
}
