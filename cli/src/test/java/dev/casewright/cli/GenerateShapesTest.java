package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateShapesTest {
    private static final String SKY = "../examples/sky.rules";

    @TempDir
    Path folder;

    @Test
    void onePuzzleIsPrintedWithoutItsAnswer() {
        Run run = Run.of("generate shapes --seed s --rule S12");

        assertThat(run.out())
                .contains("  1  yes   blue circle", "The rules to choose from")
                .doesNotContain("The answer");
        assertThat(run.err()).contains("--show answer");
        assertThat(Run.of("puzzlegen shapes -seed s -rule s12 -show answer").out())
                .contains("s12, the corners always rise");
    }

    @Test
    void solveFindsEachRecordsAnswerAmongCases() {
        Run shapes = Run.of("generate shapes --seed s --count 5 --grade hard --json --rules " + SKY);
        String aCase = Run.of("generate case --seed s --no-story --json").out();

        Run solved = Run.withInput(shapes.out() + aCase, "solve", "-", "--json");

        assertThat(solved.status()).isZero();
        List<JsonNode> reports = solved.records();
        for (int i = 0; i < 5; i++) {
            assertThat(reports.get(i).get("rule"))
                    .isEqualTo(shapes.records().get(i).at("/answer/rule"));
            assertThat(reports.get(i).get("grade").asText()).isEqualTo("hard");
            assertThat(reports.get(i).get("redundant")).isEmpty();
        }
        assertThat(reports.get(5).get("solution")).isNotEmpty();
    }

    @Test
    void solveReadsAnAuthorsRows() {
        Run typed = Run.withInput("yes:\n  - rc rs rh rq\n---\nyes:\n  - rc rc rc rc\n  - rc rc rc\n", "solve", "-");

        assertThat(Run.of("solve ../examples/one-colour.yaml").out()).contains("s1: all shapes are one colour");
        assertThat(Run.of("solve ../examples/one-colour.yaml --check {\"rule\":\"s5\"}")
                        .status())
                .isEqualTo(1);
        assertThat(typed.status()).isEqualTo(1);
        assertThat(typed.out()).contains("s7: there are four types", "line 6, yes[1]: a row has 4 shapes, not 3");
    }

    @Test
    void theRulesAreListedWithTheirCounts() {
        assertThat(Run.of("generate shapes --list-rules").out())
                .containsPattern("s12 +5,184 +hard, expert +the corners always rise");
        assertThat(Run.of("generate shapes --list-rules --json --rules " + SKY).records())
                .hasSize(30)
                .anyMatch(rule -> rule.get("rule").asText().equals("starry")
                        && rule.get("rows").asInt() == 221_616);
    }

    @Test
    void aRuleFileAsWindowsSavesItGivesTheSamePuzzle() throws IOException {
        String clean = Files.readString(Path.of(SKY));
        Path saved = Files.writeString(folder.resolve("sky.txt"), "\uFEFF" + clean.replace("\n", "\r\n\r\n"));
        String command = "generate shapes --seed s --rule starry --show all --rules ";

        assertThat(Run.of(command + saved)).isEqualTo(Run.of(command + SKY));
        assertThat(Run.of(command + saved).out()).contains("OWN_RULE");

        Files.writeString(saved, clean, StandardCharsets.UTF_16);
        assertThat(Run.of(command + saved).err()).contains("save the file as UTF-8");
        Files.writeString(saved, "#".repeat(100_000));
        assertThat(Run.of(command + saved).err()).contains("the limit is 16000 characters");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --rule s99               |                          | --rule: no rule "s99"
            --rule s1 --grade expert |                          | --grade: a puzzle of s1 is easy or medium
            --rules nowhere.rules    |                          | can't read nowhere.rules: there is no such file
            --rules -                | a: there is a stra       | --rules, line 1, column 15: expected
            --rules -                | a: there is 1 type       | --rules, line 1: the rule "a" means the same as "s2"
            --filter clue_count>1    |                          | --filter: column 1: no stat "clue_count"
            """)
    void aSlipIsRefusedBeforeAnyWork(String options, String input, String message) {
        Run run = Run.withInput(input == null ? "" : input, ("generate shapes " + options).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).startsWith("casewright: " + message);
    }
}
