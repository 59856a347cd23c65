package dev.casewright.mystery.draw;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.mystery.Cases;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CaseCertifierTest {
    private static final PuzzleRecord FAIR = Cases.draw("{'files': 3}", 0);

    static Stream<Arguments> forgeries() {
        return Stream.of(
                forgery("", json -> json.withArray("/puzzle/clues").remove(0)),
                forgery("", json -> json.withArray("/puzzle/clues").add(json.at("/puzzle/clues/0"))),
                forgery("", json -> json.withObject("/options").put("grade", "easy")),
                forgery("size", json -> json.withObject("/options").put("size", 5)),
                forgery("no culprit", json -> json.withObject("/puzzle").remove("culprit")),
                forgery(
                        "can't be read at puzzle.clues[0]",
                        json -> json.withObject("/puzzle/clues/0").put("op", "maybe")),
                forgery("can't be read at layout", json -> json.remove("layout")),
                forgery(
                        "number of files",
                        json -> json.withArray("/layout/files").remove(2)),
                forgery(
                        "holds no clue",
                        json -> json.withArray("/layout/files/1/clues").removeAll()),
                forgery(
                        "exactly one file",
                        json -> json.withArray("/layout/files/1/clues").add(0)),
                forgery(
                        "numbered in order",
                        json -> json.withObject("/layout/files/1").put("id", "f1")),
                forgery(
                        "no possible author",
                        json -> json.withObject("/layout/files/1/author").put("index", 9)),
                forgery("recorded answer", json -> json.withObject("/answer").put("culprit", "nobody")),
                forgery("recorded answer", json -> json.withObject("/answer").put("motive", "none")),
                forgery("recorded answer", json -> json.withObject("/answer").put("grade", "hard")),
                forgery("recorded answer", CaseCertifierTest::swapTwoPlaces),
                forgery("depositions", json -> {
                    json.withObject("/layout/files/1").put("kind", "deposition");
                    json.withObject("/layout/files/1/author")
                            .put("part", "police")
                            .put("index", 0);
                }),
                forgery("digest", json -> json.put("id", "0")),
                forgery("tags or stats", json -> json.withObject("/stats").put("clue_count", 99)));
    }

    @ParameterizedTest
    @MethodSource("forgeries")
    void objectsToAForgedDraft(String reason, Consumer<ObjectNode> forge) {
        assertThat(new CaseCertifier().objection(Cases.altered(FAIR, forge)))
                .hasValueSatisfying(objection -> assertThat(objection).contains(reason));
    }

    static Stream<Arguments> forgeriesWithALiar() {
        return Stream.of(
                forgery("", json -> json.withObject("/options").put("liar", false)),
                forgery(
                        "depositions",
                        json -> json.withObject("/layout/files/1").put("kind", "report")),
                forgery(
                        "depositions",
                        json -> json.withArray("/layout/files/0/clues")
                                .add(json.withArray("/layout/files/1/clues").remove(0))),
                forgery(
                        "depositions",
                        json -> json.withArray("/layout/files/1/clues")
                                .add(json.withArray("/layout/files/1/clues").remove(0))),
                forgery(
                        "no possible author",
                        json -> json.withObject("/layout/files/1/author").put("part", "suspect")),
                forgery(
                        "tags or stats",
                        json -> json.withArray("/tags").remove(json.get("tags").size() - 1)));
    }

    @ParameterizedTest
    @MethodSource("forgeriesWithALiar")
    void objectsToAForgedLiar(String reason, Consumer<ObjectNode> forge) {
        PuzzleRecord fair = Cases.draw("{'liar': true, 'files': 2}", 0);

        assertThat(new CaseCertifier().objection(Cases.altered(fair, forge)))
                .hasValueSatisfying(objection -> assertThat(objection).contains(reason));
    }

    /** An empty reason leaves the wording to the logic engine. */
    private static Arguments forgery(String reason, Consumer<ObjectNode> forge) {
        return Arguments.of(reason, forge);
    }

    private static void swapTwoPlaces(ObjectNode json) {
        JsonNode first = json.at("/answer/solution/0/place");
        json.withObject("/answer/solution/0").set("place", json.at("/answer/solution/1/place"));
        json.withObject("/answer/solution/1").set("place", first);
    }
}
