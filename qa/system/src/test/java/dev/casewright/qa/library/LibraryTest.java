package dev.casewright.qa.library;

import static dev.casewright.qa.library.Librarian.LIBRARY;
import static dev.casewright.qa.library.Librarian.encoded;
import static dev.casewright.qa.library.Librarian.lines;
import static dev.casewright.qa.library.Librarian.told;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.events.RetellingDone;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Description;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.pipeline.Wire;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(SharedStack.class)
class LibraryTest {

    private static final Vocabulary VOCABULARY =
            Roles.load(Curator.class).of("case").vocabulary();
    private static final List<String> SORTS = List.of(
            "{}",
            "{'grade': 'easy', 'size': 5}",
            "{'grade': 'hard'}",
            "{'liar': true}",
            "{'staged': true}",
            "{'echoes': true}");

    private final RunningStack stack;
    private final Librarian librarian;
    private final Player editor;

    LibraryTest(RunningStack stack) {
        this.stack = stack;
        this.librarian = Librarian.at(stack);
        this.editor = librarian.editor();
    }

    @AfterEach
    void everyAnswerIsAsDescribed() {
        assertThat(editor.answers()).flatMap(Description.of(stack)::faultsIn).isEmpty();
    }

    @Test
    void aSearchFindsJustWhatTheFilterKeepsAndHistogramsCountTheSame() {
        List<PuzzleRecord> records = varied("search", 12);
        assertThat(librarian.bringIn("Searched", lines(records)).path("faults")).isEmpty();
        Random random = new Random(8);
        Set<List<String>> results = new HashSet<>();

        for (int round = 0; round < 80; round++) {
            String filter = randomFilter(random, records, 3);
            List<String> kept = ids(records.stream()
                    .filter(Filter.parse(filter, VOCABULARY)::test)
                    .toList());
            assertThat(librarian.search("collection=searched&filter=" + encoded(filter)))
                    .as(filter)
                    .isEqualTo(kept);
            results.add(kept);
        }
        assertThat(results).hasSizeGreaterThan(20);
        assertThat(librarian.search("kind=case&limit=5")).containsSubsequence(ids(records));

        JsonNode spread = editor.get(LIBRARY + "histograms?collection=Searched").expect(200);
        assertThat(spread.path("total").asInt()).isEqualTo(records.size());
        assertThat(spread.path("stats")).map(stat -> stat.path("name").asText()).isEqualTo(VOCABULARY.statNames());
        assertThat(spread.path("tags"))
                .isNotEmpty()
                .allSatisfy(tag -> assertThat(records)
                        .filteredOn(record ->
                                record.tags().contains(tag.path("name").asText()))
                        .hasSize(tag.path("count").asInt()));
        for (JsonNode stat : spread.path("stats")) {
            for (JsonNode bin : stat.path("bins")) {
                String name = stat.path("name").asText();
                Filter inBin = Filter.parse(
                        name + " >= " + bin.path("from") + " and " + name + " < " + bin.path("to"), VOCABULARY);
                assertThat(records)
                        .filteredOn(inBin::test)
                        .hasSize(bin.path("count").asInt());
            }
        }
        assertThat(editor.get(LIBRARY + "histograms?filter=clue_count%3C0")
                        .expect(200)
                        .path("stats"))
                .isEmpty();
        assertThat(editor.get("/v1/kinds").expect(200).findValuesAsText("name")).containsAll(VOCABULARY.tagNames());
    }

    @Test
    void aStatThatAnOlderRecordLacksCountsAsZero() throws SQLException {
        PuzzleRecord record = told("older", "{}");
        librarian.bringIn("older", lines(List.of(record)));
        try (Connection database = stack.database(Service.GATEWAY);
                PreparedStatement forget =
                        database.prepareStatement("update library_puzzle set stats = '{}' where id = ?")) {
            forget.setString(1, record.id());
            forget.executeUpdate();
        }

        assertThat(librarian.search("collection=older&filter=" + encoded("clue_count = 0 and not clue_count > 0")))
                .containsExactly(record.id());
    }

    @Test
    void aBadRequestIsRefusedWithItsPlaceAndCause() {
        assertThat(editor.get(LIBRARY + "puzzles?filter=" + encoded("tag = MEDIUM and clue_cont > 3"))
                        .problem(400, "bad-input"))
                .contains("filter", "18", "clue_count");
        editor.get(LIBRARY + "puzzles?filter=" + encoded("clue_count > 1; drop table collection"))
                .problem(400, "bad-input");
        editor.get(LIBRARY + "puzzles?limit=0").problem(400, "bad-input");
        editor.get(LIBRARY + "puzzles?collection=%00").problem(400, "bad-input");
        editor.get(LIBRARY + "puzzles?job=none").problem(404, "no-job");
        editor.get(LIBRARY + "export?collection=none").problem(404, "no-collection");
        editor.get(LIBRARY + "puzzles/%00").problem(404, "no-puzzle");
        editor.get(LIBRARY + "puzzles/x/retellings/y").problem(404, "no-retelling");
        editor.post(LIBRARY + "collections", "{\"name\": \"a/b\"}").problem(400, "bad-input");
        String longest = "(((((clue_count < 0))))) or ".repeat(Filter.MAX_LENGTH / 28 - 1) + "(clue_count<0)";
        assertThat(librarian.search("filter=" + encoded(longest))).isEmpty();
    }

    @Test
    void aCollectionKeepsItsOrderAndItsNameIsOnlyText() {
        List<String> ids = ids(varied("order", 3));
        librarian.bringIn("", lines(varied("order", 3)));
        String name = "Zoë's \"best\" 100% + more?";
        String path = LIBRARY + "collections/" + encoded(name.toUpperCase(Locale.ROOT));
        String query = "limit=2&collection=" + encoded(name);
        editor.post(LIBRARY + "collections", Json.text(Map.of("name", name))).expect(201);
        editor.post(LIBRARY + "collections", Json.text(Map.of("name", " " + name.toLowerCase(Locale.ROOT))))
                .expect(200);

        Stream.of(2, 0, 1, 2)
                .forEach(n ->
                        editor.send("PUT", path + "/puzzles/" + ids.get(n), "").expect(200));
        assertThat(librarian.search(query)).containsExactly(ids.get(2), ids.get(0), ids.get(1));
        assertThat(editor.get(LIBRARY + "collections?limit=200").expect(200).path("items"))
                .contains(Json.object()
                        .put("name", name)
                        .put("size", 3)
                        .<JsonNode>set("kinds", Json.object().put("case", 3)));
        editor.send("DELETE", path + "/puzzles/" + ids.get(0), "").expect(200);
        editor.send("PUT", path + "/puzzles/none", "").problem(404, "no-puzzle");
        assertThat(librarian.search(query)).containsExactly(ids.get(2), ids.get(1));

        editor.send("DELETE", path, "").expect(200);
        editor.get(LIBRARY + "puzzles?" + query).problem(404, "no-collection");
        assertThat(editor.get(LIBRARY + "puzzles/" + ids.get(1)).expect(200).path("collections"))
                .isEmpty();
    }

    @Test
    void twoImportsAtOnceAddEachPuzzleOnceAndTheExportIsTheFile() {
        List<PuzzleRecord> records = IntStream.range(0, 55)
                .mapToObj(n -> told("race" + n, "{'grade': 'easy'}"))
                .toList();
        String saved = "\uFEFF\r\n{\"cut\": \r\n" + lines(records).replace("\n", "\r\n\r\n");

        List<JsonNode> reports = editor.postAtOnce(LIBRARY + "imports?collection=Raced", List.of(saved, saved)).stream()
                .map(answer -> answer.expect(200))
                .toList();

        assertThat(reports.stream()
                        .mapToInt(report -> report.path("added").asInt())
                        .sum())
                .isEqualTo(records.size());
        assertThat(reports)
                .allSatisfy(report -> assertThat(report.path("faults").findValuesAsText("line"))
                        .containsExactly("2"));
        assertThat(librarian.export(stack, "collection=Raced")).isEqualTo(lines(records));
        assertThat(librarian.export(stack, "filter=clue_count%3C0")).isEmpty();
    }

    @Test
    void aGameKeepsItsTellingWhileNewGamesGetTheRetoldOne() {
        PuzzleRecord record = told("retold", "{}");
        String puzzle = librarian.shelve(record);
        String order = Json.text(Map.of("puzzle", record.id()));
        Player player = Player.guest(stack);
        assertThat(player.post("/v1/games", order).status()).isEqualTo(404);
        editor.send("PATCH", puzzle, "{\"released\": true}").expect(200);
        Game early = player.newGame(order);
        JsonNode story = early.view().path("story");
        String theme = editor.get("/v1/themes")
                .expect(200)
                .path("themes")
                .valueStream()
                .filter(one -> one.path("kind").asText().equals("case")
                        && !one.path("default").asBoolean())
                .findFirst()
                .orElseThrow()
                .path("name")
                .asText();

        editor.post(puzzle + "/retellings", "{\"theme\": \"manr\"}").problem(400, "bad-input");
        Answer asked = editor.post(puzzle + "/retellings?wait=30", Json.text(Map.of("theme", theme)));

        assertThat(asked.expect(202).path("state").asText())
                .as(asked.json().toString())
                .isEqualTo("done");
        assertThat(editor.get(asked.header("Location")).expect(200)).isEqualTo(asked.json());
        JsonNode now = editor.get(puzzle).expect(200);
        assertThat(now.path("revision").asInt()).isEqualTo(2);
        assertThat(now.path("theme").asText()).isEqualTo(theme);
        assertThat(now.path("record"))
                .isEqualTo(Json.parse(
                        Json.text(Roles.load(Narrator.class).of("case").retell(record, theme))));
        assertThat(early.view().path("story")).isEqualTo(story);
        assertThat(player.newGame(order).view().at("/story/plot"))
                .isEqualTo(now.at("/record/story/plot"))
                .isNotEqualTo(story.path("plot"));
        assertThat(librarian
                        .bringIn("", lines(List.of(record)))
                        .path("duplicates")
                        .asInt())
                .isEqualTo(1);
        assertThat(librarian
                        .bringIn("Retold", Json.text(now.path("record")))
                        .path("duplicates")
                        .asInt())
                .isEqualTo(1);
        assertThat(Json.parse(librarian.export(stack, "collection=Retold"))).isEqualTo(now.path("record"));
    }

    @Test
    void rewritesThatComeTogetherAllLastAndAStaleOneIsRefused() {
        String puzzle = librarian.shelve(told("rewritten", "{}"));
        Map<String, String> wanted = editor.get(puzzle + "/slots")
                .expect(200)
                .path("items")
                .valueStream()
                .filter(slot -> slot.path("text").asText().contains("{c"))
                .collect(Collectors.toMap(
                        slot -> slot.path("id").asText(),
                        slot -> slot.path("text").asText() + "\n\nThe rain goes on."));
        assertThat(wanted).hasSizeGreaterThan(1);

        wanted.entrySet().stream()
                .map(slot -> CompletableFuture.supplyAsync(
                        () -> librarian.rewrite(puzzle, slot.getKey(), rewriteOfFirst(slot.getValue())),
                        work -> new Thread(work).start()))
                .toList()
                .forEach(answer -> answer.join().expect(200));

        JsonNode slots = editor.get(puzzle + "/slots").expect(200);
        assertThat(slots.path("revision").asInt()).isEqualTo(1 + wanted.size());
        assertThat(slots.findValuesAsText("text")).containsAll(wanted.values());
        String slot = wanted.keySet().iterator().next();
        librarian.rewrite(puzzle, slot, rewriteOfFirst(wanted.get(slot))).expect(200);
        librarian
                .rewrite(puzzle, slot, rewriteOfFirst(wanted.get(slot) + " And on."))
                .problem(409, "stale-revision");
        assertThat(librarian
                        .rewrite(puzzle, slot, Json.object().put("text", "The clues are gone."))
                        .problem(400, "bad-input"))
                .startsWith("text: ");
        librarian.rewrite(puzzle, "none", Json.object().put("text", "A")).problem(404, "no-slot");
        assertThat(editor.get(puzzle + "/slots").expect(200)).isEqualTo(slots);
    }

    /** The rows stand for requests that the narrative service has yet to answer. */
    @Test
    void aRetellingThatIsOvertakenOrDamagedOrLateFailsAndChangesNothing() throws SQLException {
        PuzzleRecord record = told("overtaken", "{}");
        String puzzle = librarian.shelve(record);
        try (Connection database = stack.database(Service.GATEWAY);
                PreparedStatement pending = database.prepareStatement("""
                        insert into retelling (id, puzzle_id, theme, original, state, expires_at)
                        select id, ?, 'manor', original, 'pending', now() + make_interval(mins => minutes)
                        from (values ('overtaken', 0, 5), ('damaged', 1, 5), ('late', 1, -1)) asked (id, original, minutes)""");
                Wire wire = new Wire(stack.kafkaAddress(), "")) {
            pending.setString(1, record.id());
            pending.executeUpdate();
            wire.send(new RetellingDone("late", record));
            wire.send(new RetellingDone("overtaken", record));
            wire.send(new RetellingDone("damaged", told("another", "{}")));
        }

        Map.of("overtaken", "another revision", "damaged", "another puzzle", "late", "in time")
                .forEach((id, reason) -> {
                    JsonNode retelling = editor.get(puzzle + "/retellings/" + id + "?wait=30")
                            .expect(200);
                    assertThat(retelling.path("state").asText()).isEqualTo("failed");
                    assertThat(retelling.path("reason").asText()).contains(reason);
                });
        assertThat(editor.get(puzzle).expect(200).path("revision").asInt()).isEqualTo(1);
    }

    private static ObjectNode rewriteOfFirst(String text) {
        return Json.object().put("text", text).put("expectedRevision", 1);
    }

    private static List<PuzzleRecord> varied(String seed, int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> told(seed + n, SORTS.get(n % SORTS.size())))
                .toList();
    }

    private static List<String> ids(List<PuzzleRecord> records) {
        return records.stream().map(PuzzleRecord::id).toList();
    }

    /** Its numbers are values that the records have, or just beside them, where the operators differ. */
    private static String randomFilter(Random random, List<PuzzleRecord> records, int depth) {
        Supplier<String> part = () -> randomFilter(random, records, depth - 1);
        String stat = any(random, VOCABULARY.statNames());
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> "tag " + any(random, List.of("= ", "!= ")) + any(random, VOCABULARY.tagNames());
            case 1 ->
                stat + " " + any(random, List.of(Filter.Op.values())).symbol() + " "
                        + (any(random, records).stats().path(stat).asDouble() + any(random, List.of(0.0, 0.0, 0.5)));
            case 2 -> "not " + part.get();
            case 3 -> part.get() + " and " + part.get();
            case 4 -> part.get() + " or " + part.get();
            default -> "(" + part.get() + ")";
        };
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
