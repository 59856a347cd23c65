package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportTest {
    private static final String TOLD =
            Run.of("generate case --json --seed export --staged").out().strip();
    private static final String BARE =
            Run.of("generate case --json --seed export --no-story --liar").out().strip();

    @TempDir
    Path folder;

    @Test
    void theBookletLiesBesideTheCollectionWithItsAnswersAtTheBack() throws IOException {
        Run run = export(TOLD + "\n" + BARE);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).contains("kept.pdf: 2 puzzles on ");
        assertThat(text())
                .containsSubsequence(
                        "Contents",
                        "1. " + Json.parse(TOLD).at("/story/title").asText(),
                        "Your grid",
                        "2. Logic puzzle",
                        "Your grid",
                        "Envelope",
                        "uncover one hint",
                        "Solutions",
                        "Culprit " + Json.parse(TOLD).at("/answer/culprit").asText());
        assertThat(names()).containsExactly("kept.jsonl", "kept.pdf");
    }

    @Test
    void aFileFromWindowsGivesTheSameBooklet() throws IOException {
        export(TOLD + "\n" + BARE + "\n");
        byte[] clean = Files.readAllBytes(folder.resolve("kept.pdf"));
        assertThat(export("\uFEFF" + TOLD + "\r\n\r\n" + BARE + "\r\n").status())
                .isZero();
        assertThat(folder.resolve("kept.pdf")).hasBinaryContent(clean);
    }

    @Test
    void damagedLinesAreReportedByNumberAndTheRestIsExported() throws IOException {
        ObjectNode untitled = record(TOLD);
        untitled.withObjectProperty("story").remove("title");
        ObjectNode loose = record(BARE);
        loose.withObjectProperty("puzzle").withArrayProperty("clues").remove(0);
        ObjectNode misworded = record(TOLD);
        ((ObjectNode) misworded.path("story").findParent("start"))
                .put("start", 0)
                .put("end", 1);
        Run run = export(String.join(
                "\n",
                TOLD.substring(0, 90),
                "",
                record(BARE).put("kind", "cases").toString(),
                untitled.toString(),
                loose.toString(),
                misworded.toString(),
                BARE));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err())
                .containsSubsequence(
                        "line 1",
                        "line 3, kind",
                        "line 4, story.title",
                        "line 5, puzzle: has more than one solution",
                        "line 6, story.files: the words marked c",
                        "1 puzzle on");
        assertThat(text()).contains("1. Logic puzzle");
    }

    @Test
    void aCharacterThatTheFontsLackIsNamedWithItsLine() throws IOException {
        Run run = export("\n" + BARE.replace("Ames", "山"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("line 2: can't set U+5C71 (山)", "--font");
        assertThat(text()).contains("<U+5C71>");
    }

    @Test
    void withNothingToExportAnEarlierBookletStays() throws IOException {
        Path earlier = Files.writeString(folder.resolve("kept.pdf"), "earlier");
        assertThat(export("").status()).isEqualTo(1);
        assertThat(export(BARE, "--puzzles", "2-").err()).contains("there is only 1 puzzle", "was not written");
        assertThat(earlier).hasContent("earlier");
    }

    @Test
    void theOutputIsNeverTheInputByAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("kept.csv"), BARE);
        Path soft = Files.createSymbolicLink(folder.resolve("soft.csv"), input);
        Path hard = Files.createLink(folder.resolve("hard.csv"), input);
        for (String option : List.of("--csv", "--out=" + soft, "--out=" + hard, "--out=" + folder + "/./kept.csv")) {
            Run run = Run.withInput("", "export", input.toString(), option);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("it is the file being exported");
        }
        assertThat(input).hasContent(BARE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --paper leter          | did you mean "letter"
            --out other.jsonl      | must end in .pdf or .csv
            --csv --out a.pdf      | must end in .csv
            --csv --paper a4       | are for a booklet
            --out no/such/a.pdf    | there is no folder
            --puzzles 3-2          | must count upwards
            --font no-such.ttf     | there is no font file
            """)
    void aSlipIsRefusedBeforeAnyWork(String options, String message) throws IOException {
        Run run = export(BARE, options.split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(names()).containsExactly("kept.jsonl");
    }

    @Test
    void theCsvHasARowForEachPuzzleAndAColumnForEachStat() throws IOException {
        ObjectNode odd = record(BARE).put("seed", "=1+1, \"é\"\nthen");
        odd.putObject("stats").put("-lead", -2.5);
        Path out = folder.resolve("Stats.CSV");
        Run run = Run.withInput(BARE + "\n" + TOLD + "\n" + odd, "export", "-", "--puzzles=2-3", "--out=" + out);

        assertThat(run.status()).as(run.err()).isZero();
        String csv = Files.readString(out);
        assertThat(csv).startsWith("\uFEFF").endsWith(",-2.5\r\n");
        List<CSVRecord> rows = CSVParser.parse(
                        csv.substring(1),
                        CSVFormat.RFC4180.builder().setHeader().get())
                .getRecords();
        assertThat(rows).hasSize(2).allMatch(CSVRecord::isConsistent);
        assertThat(rows.get(0).get("id")).isEqualTo(record(TOLD).get("id").asText());
        assertThat(rows.get(0).get("tags").split(" ", -1)).contains("STAGED", "NO_GUESSING");
        record(TOLD)
                .get("stats")
                .forEachEntry((name, value) -> assertThat(rows.get(0).get(name)).isEqualTo(value.asText()));
        assertThat(rows.get(0).get("'-lead")).isEmpty();
        assertThat(rows.get(1).get("seed")).isEqualTo("'=1+1, \"é\"\nthen");
        assertThat(rows.get(1).get("clue_count")).isEmpty();
    }

    private static ObjectNode record(String line) {
        return (ObjectNode) Json.parse(line);
    }

    private Run export(String lines, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("kept.jsonl"), lines);
        return Run.withInput(
                "",
                Stream.concat(Stream.of("export", file.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    private String text() throws IOException {
        try (PDDocument document = Loader.loadPDF(folder.resolve("kept.pdf").toFile())) {
            return new PDFTextStripper().getText(document);
        }
    }

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
