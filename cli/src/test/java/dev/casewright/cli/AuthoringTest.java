package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthoringTest {
    private static final String EXAMPLE = "../examples/night-train.yaml";
    private static final String ROWS = """
            - {passenger: Okafor, luggage: satchel, time: 4:05}
            - {passenger: Lindqvist, luggage: hatbox, time: 1:15}
            - {passenger: Moreau, luggage: trunk, time: 2:40}
            """;

    @Test
    void theExampleHasOneSolution() {
        Run run = Run.withInput(ROWS, "solve", EXAMPLE, "--check", "-");
        assertThat(run.out())
                .contains("One solution.", "The culprit is Okafor", "spare:\n   4. exactly one", "fits every clue");
        assertThat(run.status()).isZero();
    }

    @Test
    void aRivalAnswerIsToldWhatItBreaks() {
        String rival = ROWS.replace("4:05", "x").replace("2:40", "4:05").replace("x}", "2:40}");
        Run run = Run.withInput(rival, "solve", EXAMPLE, "--check", "-", "--json");
        assertThat(run.records().get(0).get("check")).hasToString("{\"holds\":false,\"broken\":[1,2,3]}");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aMalformedAnswerGetsItsPlace() {
        assertThat(Run.withInput(ROWS.replace("trunk", "trank"), "solve", EXAMPLE, "--check", "-")
                        .out())
                .contains("the answer in standard input, line 3, [2].luggage: no item \"trank\"");
        assertThat(Run.withInput("", "solve", EXAMPLE, "--check", "{\"solution\": []}")
                        .out())
                .contains("the answer in --check, line 1, solution: has 0 entries");
        assertThat(Run.of("solve - --check -").status()).isEqualTo(2);
    }

    @Test
    void severalAnswersGoWithThePuzzlesInOrder(@TempDir Path folder) throws IOException {
        String records =
                Run.of("generate case --seed a --count 3 --no-story --json").out();
        String file = Files.writeString(folder.resolve("cases.jsonl"), records).toString();
        assertThat(Run.withInput(records, "solve", "-", "--check", file).status())
                .isZero();
        assertThat(Run.withInput(records + records, "solve", "-", "--check", file)
                        .out())
                .contains("more puzzles than answers");
        assertThat(Run.withInput(records + records, "solve", file, "--check", "-")
                        .err())
                .contains("line 4: there are more answers than puzzles");
    }

    @Test
    void aConflictIsQuoted() throws IOException {
        String puzzle = Files.readString(Path.of(EXAMPLE))
                .replace("clues:", "clues:\n  - {op: is, a: passenger:Okafor, b: time:1:15}");
        assertThat(Run.withInput(puzzle, "solve", "-", "--json").out())
                .isEqualTo("{\"verdict\":\"none\",\"conflict\":[0,2]}\n");
        assertThat(Run.withInput(puzzle, "solve", "-").out()).contains("1. Okafor goes with 1:15.", "3. trunk comes");
    }

    @Test
    void aSuggestionPastedInLeavesTheFirstSolution() {
        ObjectNode puzzle = grid(2, 2);
        JsonNode report = Run.withInput(puzzle.toString(), "solve", "-", "--json")
                .records()
                .get(0);
        assertThat(report.at("/differences/0/item").asText()).isEqualTo("0:0");
        assertThat(report.at("/differences/0/second").asText())
                .isEqualTo("1:" + report.at("/solutions/1/0/1").asText());
        puzzle.set("clues", report.get("suggestion"));
        assertThat(Run.withInput(puzzle.toString(), "solve", "-", "--json")
                        .records()
                        .get(0)
                        .get("solution"))
                .isEqualTo(report.at("/solutions/0"));
    }

    @Test
    void aSlowPuzzleIsGivenUpAndTheNextStillRuns() {
        // Sixteen items don't fit in fourteen places, but each clue hides that behind a choice of category.
        ObjectNode slow = grid(16, 3);
        for (int item = 0; item < 16; item++) {
            slow.withArray("clues")
                    .add(Json.tree(
                            Map.of("op", "either", "of", List.of(amongFirstSeven(item, 1), amongFirstSeven(item, 2)))));
        }
        Run run = Run.withInput(slow + "\n" + grid(2, 2), "solve", "-", "--json", "--time-limit", "0.5");
        assertThat(run.records())
                .extracting(report -> report.get("verdict").asText())
                .containsExactly("gave up", "multiple");
        assertThat(run.status()).isEqualTo(1);
        assertThat(Run.of("solve - --time-limit 3601").err()).contains("from 0.001 to 3600");
    }

    private static Map<String, Object> amongFirstSeven(int item, int category) {
        return Map.of(
                "op",
                "either",
                "of",
                IntStream.range(0, 7)
                        .mapToObj(place -> Map.of("op", "is", "a", "0:" + item, "b", category + ":" + place))
                        .toList());
    }

    private static ObjectNode grid(int size, int categories) {
        ObjectNode puzzle = Json.object();
        for (int category = 0; category < categories; category++) {
            IntStream.range(0, size)
                    .forEach(puzzle.withArray("categories")
                            .addObject()
                            .put("name", category)
                            .putArray("items")::add);
        }
        puzzle.putArray("clues");
        return puzzle;
    }
}
