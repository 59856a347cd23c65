package dev.casewright.gateway.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Catalogue;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ImportTest {

    private static final PuzzleRecord FIRST = told("first");
    private static final PuzzleRecord SECOND = told("second");

    private final Map<String, PuzzleRecord> stored = new LinkedHashMap<>();

    @Test
    void aFileWithAMarkWindowsLineEndsAndBlankLinesReadsLikeACleanOne() throws IOException {
        Import.Report report = read(
                "\uFEFF" + Json.text(FIRST) + "\r\n\r\n  \r\n" + Json.text(SECOND) + "\r\n" + Json.text(FIRST), 10);

        assertThat(report).isEqualTo(new Import.Report(2, 1, 0, List.of()));
        assertThat(stored.values()).map(Json::text).containsExactly(Json.text(FIRST), Json.text(SECOND));
    }

    @Test
    void aRecordIsNotBelievedAboutItsIdTagsOrStats() throws IOException {
        String boastful = changed(record -> {
            record.put("id", SECOND.id()).putArray("tags").add("LIAR");
            record.putObject("stats").put("clue_count", 1);
        });

        read(boastful, 10);

        assertThat(stored.values()).map(Json::text).containsExactly(Json.text(FIRST));
    }

    @Test
    void aRetoldAndRewrittenRecordGoesInUnchanged() throws IOException {
        Narrator narrator = Roles.load(Narrator.class).of("case");
        List<Catalogue.Entry> themes = narrator.catalogue().themes();
        PuzzleRecord retold =
                narrator.retell(FIRST, themes.get(themes.size() - 1).name());
        String edited = Json.text(narrator.rewrite(retold, "title", "A Wet Afternoon"));

        assertThat(read(edited, 10).faults()).isEmpty();
        assertThat(stored.values()).map(Json::text).containsExactly(edited);
    }

    @Test
    void eachBadLineIsNamedWithItsCauseWhileTheRestGoesIn() throws IOException {
        String innocent = FIRST.answer()
                .path("solution")
                .valueStream()
                .map(row -> row.path("suspect").asText())
                .filter(name -> !name.equals(FIRST.answer().path("culprit").asText()))
                .findFirst()
                .orElseThrow();
        Map<String, String> causes = new LinkedHashMap<>();
        causes.put(Json.text(FIRST).substring(0, 900), "line 1");
        causes.put("[1, 2]", "expected an object");
        causes.put(changed(record -> record.put("kind", "cas")), "did you mean \"case\"");
        causes.put(changed(record -> record.withArray("/puzzle/clues").remove(0)), "more than one solution");
        causes.put(changed(record -> record.withObject("/answer").put("culprit", innocent)), "answer");
        causes.put(changed(record -> record.withObject("/story").put("title", "a\0b")), "story.title: holds a control");
        causes.put(changed(record -> record.put("seed", "s".repeat(Playable.MOST_BYTES))), "limit is 500000");
        causes.put(changed(ImportTest::garbleAClue), "story.files: the words marked c");
        causes.put(Json.text(drawn("untold")), "story");
        causes.put(changed(record -> record.remove("telling")), "telling");
        causes.put(changed(record -> record.withObject("/telling").putObject("words")), "telling");

        Import.Report report = read(String.join("\n", causes.keySet()) + "\n" + Json.text(SECOND), 20);

        assertThat(stored).containsOnlyKeys(SECOND.id());
        assertThat(report.refused()).isEqualTo(causes.size());
        List<String> expected = List.copyOf(causes.values());
        for (int line = 1; line <= expected.size(); line++) {
            Import.Fault fault = report.faults().get(line - 1);
            assertThat(fault.line()).isEqualTo(line);
            assertThat(fault.message())
                    .startsWith("line " + line)
                    .contains(expected.get(line - 1))
                    .doesNotContain("Exception");
        }
    }

    @Test
    void theLineAtWhichTheLimitWasMetIsNamedHoweverManyFaultsCameFirst() throws IOException {
        Import.Report report = read("junk\n".repeat(150) + Json.text(FIRST) + ("\n" + Json.text(SECOND)).repeat(2), 1);

        assertThat(stored).containsOnlyKeys(FIRST.id());
        assertThat(report.refused()).isEqualTo(152);
        assertThat(report.faults()).hasSize(Import.MOST_LISTED + 1);
        assertThat(report.faults().get(Import.MOST_LISTED).message())
                .startsWith("line 152: the limit for an import is 1");
    }

    private Import.Report read(String file, int mostRecords) throws IOException {
        return new Import(record -> stored.putIfAbsent(record.id(), record) == null, mostRecords)
                .read(new ByteArrayInputStream(file.getBytes(StandardCharsets.UTF_8)));
    }

    private static String changed(Consumer<ObjectNode> change) {
        ObjectNode record = Json.tree(FIRST).deepCopy();
        change.accept(record);
        return Json.text(record);
    }

    private static void garbleAClue(ObjectNode record) {
        ObjectNode file = (ObjectNode) record.at("/story/files")
                .valueStream()
                .filter(each -> !each.path("clues").isEmpty())
                .findFirst()
                .orElseThrow();
        int start = file.at("/clues/0/start").asInt();
        file.put(
                "text",
                new StringBuilder(file.path("text").asText())
                        .replace(start, start + 4, "Not ")
                        .toString());
    }

    private static PuzzleRecord told(String seed) {
        return Roles.load(Narrator.class).of("case").narrate(drawn(seed));
    }

    private static PuzzleRecord drawn(String seed) {
        JsonNode options = Roles.load(Curator.class).of("case").optionsFor("medium");
        return Roles.load(Drawer.class).of("case").draw(options, seed, 0);
    }
}
