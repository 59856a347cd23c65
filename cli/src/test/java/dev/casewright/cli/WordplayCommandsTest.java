package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that take a file, on a position with CAT on the board and one outstanding play. */
class WordplayCommandsTest {
    private static final String RECORD = Run.withInput(
                    Games.CAT + ">bob: AHKLMOZ - +0 0\n", "generate", "gcg", "-", "--json")
            .out()
            .lines()
            .toList()
            .get(1);
    private static final JsonNode ANSWER = Json.parse(RECORD).path("answer");
    private static final String CGP = Json.parse(RECORD).path("cgp").asText();
    private static final String WHERE = ANSWER.path("coordinates").asText();
    private static final String BEST = WHERE + " " + ANSWER.path("tiles").asText();
    private static final String WORD = ANSWER.path("word").asText();

    @TempDir
    Path folder;

    private String file;

    @BeforeEach
    void writeTheFile() throws IOException {
        file = Files.write(folder.resolve("a.jsonl"), List.of(RECORD)).toString();
    }

    @Test
    void browsingSpoilsNothingUntilAsked() throws IOException {
        Run run = Run.withInput("s\nlist\nkeep\nkeep\nkept", "browse", file);

        assertThat(run.err()).isEmpty();
        assertThat(shown(run))
                .contains("C A T", "A H K L M O Z", "0 (10 behind)")
                .doesNotContain(WHERE, WORD, "BINGO", "POWER_TILE", "CEL_")
                .doesNotContainPattern(".{81}");
        assertThat(Files.readAllLines(folder.resolve("a-kept.jsonl"))).containsExactly(RECORD);
        assertThat(shown(Run.withInput("info", "browse", file)))
                .contains("NON_BINGO", "tws_covered")
                .doesNotContain(WORD);
        assertThat(shown(Run.withInput("answer", "browse", file))).contains("Play:   " + WHERE, WORD);
        assertThat(shown(Run.withInput("gen 3\nhelp stats", "browse", file)))
                .containsPattern(" 1  " + WHERE)
                .doesNotContainPattern(".{81}");
    }

    @Test
    void theShellMinesIntoTheOpenFile() {
        Run run = Run.withInput("puzzlegen selfplay -seed club -max 2 -out " + file + "\n3", "puzzle", file);

        assertThat(run.out()).contains("Puzzle 3 of 3");
    }

    @Test
    void theShellKeepsItsInputToItself() {
        Run run = Run.withInput("puzzlegen gcg -\nanswer", "puzzle", file);

        assertThat(run.err()).contains("standard input: can't be read: the shell's commands come from there");
        assertThat(run.out()).contains(WORD);
    }

    @Test
    void aGameRanksEachTryAndEndsOnTheBest() {
        Run run = Run.withInput(
                String.join("\n", "8G", "a1 HAM", "h8 am", "h8 AZK", "-zk", "hint", "board", "play " + BEST),
                "play",
                file);

        assertThat(run.err()).containsSubsequence("coordinates and then its word", "can't be played");
        assertThat(run.out())
                .containsSubsequence(
                        "H8 (A)M scores 4",
                        "Tries left: 4",
                        "AZK",
                        "Tries left: 4",
                        "exchange KZ",
                        "Tries left: 3",
                        "Hint 1 of 3",
                        "not in the list",
                        "You win",
                        "yours",
                        "Score: ")
                .doesNotContainPattern(".{81}");
        assertThat(run.out().substring(0, run.out().indexOf("> play"))).doesNotContain(WORD);
    }

    @Test
    void aNewGameFollowsItsSeedAndOptions() {
        String[] args = "play --kind wordplay --seed club --bot LEVEL4_COMMON_WORD_BOT".split(" ", -1);
        Run run = Run.withInput("give up", args);

        assertThat(run.out())
                .as(run.err())
                .contains("Unseen", "The answer")
                .isEqualTo(Run.withInput("give up", args).out());
        assertThat(Run.of("play --bot HASTY_BOT").err()).contains("--bot: is for the kind wordplay");
    }

    @Test
    void solvesARecordALineOfCgpAndABarePuzzleAlike() {
        String lines = String.join(
                "\r\n",
                "\uFEFF" + CGP,
                "",
                RECORD,
                Json.parse(RECORD).path("puzzle").toString(),
                CGP.replaceFirst("15/", "14/"));
        Run run = Run.withInput(lines, "solve", "-", "--json");

        assertThat(run.records().subList(0, 3)).allSatisfy(report -> {
            assertThat(report.at("/plays/0/tiles")).isEqualTo(ANSWER.path("tiles"));
            assertThat(report.at("/plays/0/score")).isEqualTo(ANSWER.path("score"));
        });
        assertThat(run.records().get(1).at("/check/holds").asBoolean()).isTrue();
        assertThat(run.records().get(3).path("error").asText())
                .startsWith("line 5")
                .contains("row 1 has 14 squares");
        assertThat(run.status()).isEqualTo(Exit.WANTING);
    }

    @Test
    void checksATypedPlayInATypedPosition() {
        assertThat(Run.withInput("", "solve", CGP, "--check", BEST).status()).isZero();

        Run worse = Run.withInput("", "solve", CGP, "--check", "h8 am");
        assertThat(worse.out()).contains("The answer given, H8 (A)M, ranks ");
        assertThat(worse.status()).isEqualTo(Exit.WANTING);
        assertThat(Run.withInput("", "solve", CGP, "--check", "H8 AZK").out()).contains("lacks: AZK");
        assertThat(Run.withInput("", "solve", CGP, "--check", "-ZK").out()).contains("exchange KZ, ranks ");
    }

    @Test
    void aLicensedListIsExplainedAndCanBeOverruled() {
        String position = CGP.replaceFirst("lex .*", "lex CSW21;");

        assertThat(Run.withInput("", "solve", position).out()).contains("CSW21 is a licensed word list");
        assertThat(Run.withInput(
                                "",
                                "solve",
                                position,
                                "--lexicon",
                                Json.parse(RECORD).path("lexicon").asText())
                        .out())
                .contains(WHERE);
    }

    @Test
    void tellSaysThatAPositionIsNoCase() {
        Run run = Run.withInput(RECORD + "\n" + CGP, "tell", "-");

        assertThat(run.err().lines())
                .hasSize(2)
                .allMatch(line -> line.contains("only a logic puzzle can be told as a case"));
        assertThat(run.status()).isEqualTo(Exit.WANTING);
    }

    @Test
    void aBookletHasThePlayOnlyAtTheBack() throws IOException {
        Run run = Run.withInput("", "export", file);

        assertThat(run.status()).as(run.err()).isZero();
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("a.pdf").toFile())) {
            String text = new PDFTextStripper().getText(pdf);
            assertThat(text)
                    .containsSubsequence(
                            "Rack AHKLMOZ", "TW", "You 0, opponent 10", "Look at", "letters", "Solutions", WORD);
            assertThat(text.substring(0, text.lastIndexOf("Solutions\n"))).doesNotContain(WORD, WHERE + " ");
        }
    }

    @Test
    void aSpreadsheetHasItsStats() throws IOException {
        Run.withInput("", "export", file, "--csv");

        assertThat(Files.readString(folder.resolve("a.csv")))
                .contains("\"score_advantage\"", "\"wordplay\",\"Rack AHKLMOZ")
                .contains("\"tags\",\"game_id\",\"turn\",\"cgp\",")
                .containsPattern(",\"[^\"]+\",\\d+,\"'[^\"]+ AHKLMOZ/ [^\"]+\",");
    }

    private String shown(Run run) {
        return run.out().replace(folder.toString(), "");
    }
}
