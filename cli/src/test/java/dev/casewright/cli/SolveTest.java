package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveTest {
    private static final String UNIQUE = """
            {"categories": [{"name": "suspect", "items": ["Ames", "Zoë"]}, {"name": "place", "items": ["attic", "cellar"]}], \
            "clues": [{"op": "not", "a": "suspect:Ames", "b": "place:attic"}]}""";

    @TempDir
    Path folder;

    @Test
    void aFileAsWindowsSavesItGivesTheSameResult() throws IOException {
        String pretty = "\uFEFF\r\n" + Json.parse(UNIQUE).toPrettyString().replaceAll("\\R", "\r\n") + "\r\n\r\n";
        Path file = Files.writeString(folder.resolve("my puzzle.json"), pretty);
        Run run = Run.withInput("", "solve", file.toString(), "--json", "--steps");
        assertThat(run).isEqualTo(Run.withInput(UNIQUE, "solve", "-", "--json", "--steps"));
        assertThat(run.status()).isZero();
        assertThat(run.records().get(0).at("/solution/1"))
                .isEqualTo(Json.parse("{\"suspect\": \"Zoë\", \"place\": \"attic\"}"));
        assertThat(run.records().get(0).get("steps")).isNotEmpty();
    }

    @Test
    void eachLineGetsItsOwnVerdict() {
        String lines = String.join(
                "\n",
                UNIQUE.substring(0, 30),
                "{\"puzzle\": " + UNIQUE + ", \"note\": 1}",
                "",
                UNIQUE.replace("suspect:Ames", "suspect:Amis"),
                UNIQUE.replace("place:attic", "suspect:Zoë"),
                UNIQUE.replace("place:attic", "suspect:Ames"),
                "[]",
                UNIQUE);
        Run run = Run.withInput(lines, "solve", "-", "--json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.records())
                .extracting(result -> result.get("verdict").asText())
                .containsExactly("invalid", "unique", "invalid", "multiple", "none", "invalid", "unique");
        assertThat(run.records().get(0).get("error").asText()).startsWith("line 1, column 31: malformed JSON");
        assertThat(run.records().get(5).get("error").asText()).contains("line 7", "on a line of its own");
        assertThat(run.records().get(2).get("error").asText())
                .isEqualTo("line 4, clues[0].a: no item \"Amis\" in suspect; did you mean \"Ames\"?");
    }

    @Test
    void textGivesTheSolutionAndTheFaults() {
        Run run = Run.withInput(UNIQUE + "\n{}", "solve", "-", "--steps");
        assertThat(run.out())
                .contains("Puzzle 1 (line 1)", "Zoë", "easy", "line 2: expected a puzzle, with \"categories\"");
    }

    @Test
    void anEmptyFileIsWantingAndAnUnreadableOneIsMisuse() {
        assertThat(Run.withInput("\n", "solve", "-").status()).isEqualTo(1);
        Run missing = Run.withInput("", "solve", folder.resolve("none.json").toString());
        assertThat(missing.status()).isEqualTo(2);
        assertThat(missing.err()).contains("none.json: there is no such file");
        Run directory = Run.withInput("", "solve", folder.toString());
        assertThat(directory.status()).isEqualTo(2);
        assertThat(directory.err()).contains("can't read " + folder);
    }
}
