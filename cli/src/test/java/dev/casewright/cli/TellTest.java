package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TellTest {
    private static final String EXAMPLE = "../examples/night-train.yaml";
    private static final String PAIR = """
            {"categories": [{"name": "name", "items": ["Ann", "Bo"]}, {"name": "pet", "items": ["cat", "dog"]}], \
            "clues": [{"op": "is", "a": "name:Ann", "b": "pet:dog"}], "culprit": "pet:cat"}""";

    @Test
    void theExampleKeepsItsNamesAndItsSpareClueAndIsWon(@TempDir Path folder) throws IOException {
        Run told = Run.of("tell " + EXAMPLE);
        JsonNode record = told.records().get(0);

        assertThat(told.status()).isEqualTo(Exit.DONE);
        assertThat(record.at("/puzzle/categories/0").toString()).contains("suspect", "Okafor");
        assertThat(record.at("/puzzle/clues")).hasSize(4);
        assertThat(record.at("/story/files").toString()).contains("exactly 85 minutes", "passenger with the hatbox");
        assertThat(record.at("/story/plot").asText()).contains("carried the satchel", "- trunk: colour black");
        assertThat(Run.of("tell " + EXAMPLE).out()).isEqualTo(told.out());

        Path file = Files.writeString(folder.resolve("train.jsonl"), told.out());
        Run game = Run.withInput("is Okafor satchel 4:05\naccuse Okafor f1 f2 f3\n", "play", file.toString());
        assertThat(game.out()).contains("Culprit   Okafor", "Score: 1000");
    }

    @Test
    void aThemeOrASeedChangesTheStoryAndNotTheId() {
        JsonNode usual = Run.of("tell " + EXAMPLE).records().get(0);
        for (String option : List.of("--theme office", "--seed other", "--theme ../examples/themes/liner.yaml")) {
            JsonNode other = Run.of("tell " + EXAMPLE + " " + option).records().get(0);

            assertThat(other.get("id")).isEqualTo(usual.get("id"));
            assertThat(other.get("puzzle")).isEqualTo(usual.get("puzzle"));
            assertThat(other.get("story")).isNotEqualTo(usual.get("story"));
        }
    }

    @Test
    void saysWhatAWholeCaseLoses() {
        assertThat(tell(Run.of("generate case --seed tell --staged --json").out())
                        .err())
                .contains("only its puzzle is kept");
        assertThat(tell(PAIR).err()).doesNotContain("only its puzzle is kept");
    }

    @Test
    void aDrawnPuzzleKeepsItsId() {
        Run drawn = Run.of("generate case --seed tell --no-story --json --size 4 --categories 4");

        assertThat(tell(drawn.out()).records().get(0).get("id"))
                .isEqualTo(drawn.records().get(0).get("id"));
    }

    @Test
    void aPuzzleThatIsNotUniqueStopsNoOtherAndExitsWithOne() {
        String clue = "{\"op\": \"is\", \"a\": \"name:Ann\", \"b\": \"pet:dog\"}";
        Run run = tell(String.join(
                "\r\n",
                "\uFEFF" + PAIR.replace(clue, ""),
                "",
                PAIR,
                PAIR.replace(clue, clue + "," + clue.replace("is", "not"))));

        assertThat(run.status()).isEqualTo(Exit.WANTING);
        assertThat(run.out()).isEqualTo(tell(PAIR).out());
        assertThat(run.err())
                .contains(
                        "puzzle 1, line 1: the puzzle has more than one solution",
                        "puzzle 3, line 4: the puzzle has no solution");
    }

    @Test
    void theKillerIsNeverKnownByName() {
        for (String culprit : List.of(", \"culprit\": \"name:Bo\"", "")) {
            Run run = tell(PAIR.replace(", \"culprit\": \"pet:cat\"", culprit));

            assertThat(run.records().get(0).at("/puzzle/culprit").asText()).isEqualTo("pet:cat");
            assertThat(run.records().get(0).at("/answer/culprit").asText()).isEqualTo("Bo");
            assertThat(run.err()).contains("so the killer is known by \"pet:cat\"");
        }
    }

    @Test
    void theSuspectsCanBeChosen() {
        JsonNode record = Run.withInput(PAIR.replace("pet:cat", "name:Bo"), "tell", "-", "--suspects", "PET")
                .records()
                .get(0);

        assertThat(record.at("/answer/culprit").asText()).isEqualTo("cat");
        assertThat(Run.withInput(PAIR, "tell", "-", "--suspects", "pets").err()).contains("did you mean \"pet\"?");
    }

    @Test
    void listsWrittenFromTheSolutionAreShuffled() {
        String clues = IntStream.range(1, 5)
                .mapToObj(i -> "{op: is, a: 'name:N" + i + "', b: 'pet:p" + i + "'}")
                .collect(Collectors.joining(", "));
        Run run = tell(
                "categories: [{name: name, items: [N1, N2, N3, N4, N5]}, {name: pet, items: [p1, p2, p3, p4, p5]}]\nclues: ["
                        + clues + "]");
        JsonNode categories = run.records().get(0).at("/puzzle/categories");

        assertThat(categories.at("/0/items").toString().replace('N', 'p'))
                .isNotEqualTo(categories.at("/1/items").toString());
        assertThat(run.records().get(0).at("/answer/solution"))
                .allMatch(row -> row.get("suspect")
                        .asText()
                        .replace('N', 'p')
                        .equals(row.get("pet").asText()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            cat ; c{a}t ; line 1, puzzle.categories[1].items[0]: "c{a}t" holds {
            pet ; p|t   ; line 1, puzzle.categories[1].name: "p|t" holds |
            dog ; d(og  ; line 1, puzzle.clues[0]: its sentence
            """)
    void whatCannotBeToldIsRefusedWithItsPlace(String name, String renamed, String message) {
        String nested =
                PAIR.replace("[{\"op\"", "[{\"op\": \"all\", \"of\": [{\"op\"").replace("dog\"}]", "dog\"}]}]");
        Run run = tell("{\"puzzle\": "
                + nested.replace("\"" + name + "\"", "\"" + renamed + "\"")
                        .replace(":" + name + "\"", ":" + renamed + "\"")
                        .replace("\"" + name + ":", "\"" + renamed + ":")
                + "}");

        assertThat(run.status()).isEqualTo(Exit.WANTING);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    @Test
    void wrongUsageIsFoundBeforeAnyPuzzleIsRead() {
        Run run = Run.withInput(PAIR, "tell", "-", "--theme", "ofice");

        assertThat(run.status()).isEqualTo(Exit.MISUSED);
        assertThat(run.err()).contains("--theme: no theme \"ofice\"; did you mean \"office\"?");
        assertThat(Run.of("tell missing.yaml").status()).isEqualTo(Exit.MISUSED);
        assertThat(tell("").status()).isEqualTo(Exit.WANTING);
    }

    private static Run tell(String puzzles) {
        return Run.withInput(puzzles, "tell", "-");
    }
}
