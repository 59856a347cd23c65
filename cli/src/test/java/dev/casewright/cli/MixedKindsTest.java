package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that take a file, on one that holds a case and a shapes puzzle. */
class MixedKindsTest {
    private static final String CASE =
            Run.of("generate case --json --seed mixed --size 3").out().strip();
    private static final String SHAPES =
            Run.of("generate shapes --json --seed mixed --rule s5").out().strip();
    private static final String NAME = "the ends share a colour";

    @TempDir
    Path folder;

    private String file;

    @BeforeEach
    void writeTheFile() throws IOException {
        file = Files.write(folder.resolve("a.jsonl"), List.of(CASE, SHAPES)).toString();
    }

    @Test
    void playFollowsTheKindOfTheRecord() {
        Run run = Run.withInput("state the first and the last have the same color", "play", file, "--number", "2");

        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .contains("You win")
                .containsIgnoringWhitespaces(NAME)
                .endsWith("Score: 1000\n");
        assertThat(Run.withInput("", "play", file, "--number", "2", "--guided").err())
                .contains("--guided: is for the kind case");
    }

    @Test
    void aNewGameOfShapesHasThePuzzleThatGenerateGives() {
        Run drawn = Run.withInput("give up", "play --kind shapes --seed mixed --rule s5".split(" ", -1));
        Run read = Run.withInput("give up", "play", file, "--number", "2");

        assertThat(drawn.status()).as(drawn.err()).isZero();
        assertThat(drawn.out().replaceAll("Next .*", "")).isEqualTo(read.out().replaceAll("Next .*", ""));
        assertThat(Run.of("play --kind shapes --rule s99").err()).contains("--rule: ");
        assertThat(Run.of("play --rule s5").err()).contains("--rule: is for the kind shapes");
    }

    @Test
    void aRecordWithTheWrongRuleIsNeitherPlayedNorPrinted() throws IOException {
        Files.writeString(Path.of(file), SHAPES.replace("\"s5\"", "\"s6\""));

        for (Run run : List.of(Run.withInput("", "play", file), Run.withInput("", "export", file))) {
            assertThat(run.status()).isEqualTo(Exit.WANTING);
            assertThat(run.err())
                    .contains("the recorded rule is not the one that fits")
                    .doesNotContain("s5");
            assertThat(run.out()).isEmpty();
        }
    }

    @Test
    void browsingNamesTheRuleOnlyInTheAnswer() throws IOException {
        Run run = Run.withInput("next\nlist\nsim\nkeep\nkept", "browse", file);

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Row  Fits").doesNotContain(NAME, "COLOURS_ONLY", "rule_rows");
        assertThat(Files.readAllLines(folder.resolve("a-kept.jsonl"))).containsExactly(SHAPES);
        assertThat(Run.withInput("2\ninfo", "browse", file).out())
                .contains("COLOURS_ONLY", "rule_rows", "rule=(the answer)")
                .doesNotContain(NAME, "\"s5\"");
        assertThat(Run.withInput("2\nanswer", "browse", file).out()).contains("Rule:  s5,", NAME);
        assertThat(Run.withInput("gen\n2\ngen", "browse", file).out().replace(file, ""))
                .contains("That leaves")
                .doesNotContainPattern(".{81}");
    }

    @Test
    void oneBookletHoldsBothWithTheRuleAtTheBack() throws IOException {
        Run run = Run.withInput("", "export", file);

        assertThat(run.status()).as(run.err()).isZero();
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            String text = new PDFTextStripper().getText(pdf).replaceAll("\\s+", " ");
            assertThat(text)
                    .containsSubsequence(
                            "Your grid",
                            "2. " + Json.parse(SHAPES).at("/story/title").asText(),
                            "Row 1",
                            "The rules to choose from",
                            "Culprit",
                            NAME)
                    .containsOnlyOnce(NAME);
        }
    }

    @Test
    void oneSpreadsheetLeavesTheOtherKindsStatsEmpty() throws IOException {
        Run.withInput("", "export", file, "--csv");

        try (CSVParser csv = CSVParser.parse(
                Files.readString(folder.resolve("a.csv")).substring(1),
                CSVFormat.RFC4180.builder().setHeader().get())) {
            List<CSVRecord> rows = csv.getRecords();
            assertThat(rows).extracting(row -> row.get("kind")).containsExactly("case", "shapes");
            assertThat(rows).extracting(row -> row.get("rule_rows")).containsExactly("", "279936");
        }
    }

    @Test
    void tellSaysThatShapesAreNoCaseAndTellsTheRest() {
        Run run = Run.withInput("", "tell", file);

        assertThat(run.records()).hasSize(1);
        assertThat(run.err()).contains("puzzle 2", "only a logic puzzle can be told as a case", "\"shapes\"");
        assertThat(run.status()).isEqualTo(Exit.WANTING);
    }
}
