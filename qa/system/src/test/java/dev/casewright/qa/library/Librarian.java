package dev.casewright.qa.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.qa.game.Answer;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** An editor with an allowance of their own, and the library's routes as they call them. */
record Librarian(Player editor) {

    static final String LIBRARY = "/v1/library/";

    static Librarian at(RunningStack stack) {
        return new Librarian(
                new Player(stack, stack.token("librarian-" + UUID.randomUUID(), "editor", Duration.ofHours(1))));
    }

    /** A case as {@code generate} would make it. The options have single quotes for double. */
    static PuzzleRecord told(String seed, String options) {
        JsonNode checked = Roles.load(Referee.class)
                .of("case")
                .setUp(Field.root(Json.parse(options.replace('\'', '"'))))
                .options();
        return Roles.load(Narrator.class)
                .of("case")
                .narrate(Roles.load(Drawer.class).of("case").draw(checked, seed, 0));
    }

    static String lines(List<PuzzleRecord> records) {
        return records.stream().map(record -> Json.text(record) + "\n").collect(Collectors.joining());
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    JsonNode bringIn(String collection, String file) {
        return editor.post(
                        LIBRARY + "imports?collection=" + encoded(collection),
                        file,
                        "Content-Type",
                        "application/x-ndjson")
                .expect(200);
    }

    /** The path of a new puzzle. */
    String shelve(PuzzleRecord record) {
        assertThat(bringIn("", lines(List.of(record))).path("added").asInt()).isEqualTo(1);
        return LIBRARY + "puzzles/" + record.id();
    }

    /** The ids on all pages, whose number must be each page's total. */
    List<String> search(String query) {
        List<String> ids = new ArrayList<>();
        Set<Integer> totals = new HashSet<>();
        for (String after = "0"; after != null; ) {
            JsonNode page =
                    editor.get(LIBRARY + "puzzles?" + query + "&after=" + after).expect(200);
            page.path("items").forEach(entry -> ids.add(entry.path("id").asText()));
            totals.add(page.path("total").asInt());
            after = page.path("next").textValue();
        }
        assertThat(totals).as(query).containsExactly(ids.size());
        return ids;
    }

    /** Not remembered among the editor's answers, which are all JSON. */
    String export(RunningStack stack, String query) {
        Answer answer = at(stack).editor.get(LIBRARY + "export?" + query);
        assertThat(answer.status()).as(answer.response().body()).isEqualTo(200);
        assertThat(answer.header("Content-Type")).startsWith("application/jsonl");
        return answer.response().body();
    }

    Answer rewrite(String puzzle, String slot, ObjectNode request) {
        return editor.send("PUT", puzzle + "/slots/" + encoded(slot), Json.text(request));
    }
}
