package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Roles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateGamesTest {
    @TempDir
    Path folder;

    @Test
    void minesWithOneDashAndOpensWhatItKept() throws IOException {
        String out = folder.resolve("puzzles.jsonl").toString();
        Run run = Run.withInput(
                "",
                "puzzlegen",
                "selfplay",
                "-bot",
                "COMMON_WORD_PLUS_TWOS_BOT",
                "-numgames",
                "200",
                "-filter",
                "tag=NON_BINGO and tag=CEL_PLUS_TWOS and score>=30 and score_advantage>=10",
                "-max",
                "3",
                "-out",
                out,
                "-seed",
                "club");

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).containsPattern("Found 3 matches in \\d+ games? \\(\\d+ positions\\), added to ");
        assertThat(run.out()).hasLineCount(3).doesNotContain("BINGO", "CEL_");
        assertThat(Files.readAllLines(Path.of(out))).hasSize(3).map(Json::parse).allSatisfy(record -> {
            assertThat(record.at("/stats/score").asInt()).isGreaterThanOrEqualTo(30);
            assertThat(record.at("/options/bot").asText()).isEqualTo("COMMON_WORD_PLUS_TWOS_BOT");
            assertThat(Roles.load(Certifier.class).of("wordplay").objection(Json.bind(record, PuzzleRecord.class)))
                    .isEmpty();
        });
        assertThat(Run.withInput("", "puzzle", out).out()).contains("Puzzle 1 of 3", "Unseen");
    }

    @Test
    void savesOnlyTheGamesThatItCountsAndTheyMineAlike() throws IOException {
        Path saved = folder.resolve("new/games");
        Run played = Run.of("generate selfplay --seed club --max 2 --json --gcgdir " + saved);

        assertThat(names(saved))
                .containsExactly(played.records().get(0).path("game_id").asText() + ".gcg");
        List<JsonNode> read = Run.of("generate gcg --json " + saved).records();
        assertThat(read).hasSizeGreaterThan(10);
        assertThat(read.subList(0, 2))
                .extracting(record -> record.path("cgp"), record -> record.path("answer"))
                .isEqualTo(played.records().stream()
                        .map(record -> tuple(record.path("cgp"), record.path("answer")))
                        .toList());
    }

    @Test
    void neverOverwritesOtherContentNorSavesAGameTwice() throws IOException {
        GameFolder games = GameFolder.at(folder.toString());
        for (byte content : new byte[] {'a', 'b', 'a', 'b'}) {
            games.save("../one", new byte[] {content});
        }

        assertThat(names(folder)).containsExactly("_one-2.gcg", "_one.gcg");
        assertThat(folder.resolve("_one.gcg")).hasContent("a");
    }

    @Test
    void examinesEveryGameOfABatchAndReportsBadOnesInOrder() throws IOException {
        write("a.gcg", Games.BROKEN);
        write("b.GCG", Games.QUIZ);
        write("c.gcg", Games.MISCOUNTED);
        write("notes.txt", "no game");
        write(".hidden.gcg", "no game");
        write("round 2/d.gcg", "");

        Run run = Run.withInput(
                "",
                "generate",
                "gcg",
                folder.toString(),
                folder.resolve("b.GCG").toString(),
                "--json");

        assertThat(run.records())
                .extracting(record -> record.at("/answer/rack").asText())
                .containsExactly("EIQTUVZ", "ADEGNOS", "ACDOTUV");
        assertThat(run.err())
                .containsSubsequence(
                        "a.gcg, line 4: ", "c.gcg, line 3: ", "d.gcg: ", "in 2 games (3 positions)", "Left out 2 games")
                .hasLineCount(5);
        assertThat(run.status()).isEqualTo(Exit.WANTING);
    }

    @Test
    void aMissingFileIsUnreadableAndAWrongScoreIsOnlyReported() throws IOException {
        String game = write("c.gcg", Games.MISCOUNTED);
        assertThat(Run.of("generate gcg " + game).status()).isZero();

        Run run = Run.of("generate gcg " + folder.resolve("gone.gcg") + " " + game);
        assertThat(run.err())
                .contains("gone.gcg: can't be read: there is no such file")
                .doesNotContain("--seed");
        assertThat(run.out()).hasLineCount(1);
        assertThat(run.status()).isEqualTo(Exit.MISUSED);
    }

    @Test
    void saysHowManyNamedGamesItLeft() throws IOException {
        Run run = Run.of("generate gcg -numgames 1 " + write("a.gcg", Games.CAT) + " " + write("b.gcg", Games.QUIZ));

        assertThat(run.out()).hasLineCount(1);
        assertThat(run.err()).contains("That leaves 1 game unexamined.");
    }

    @Test
    void saysWhyPositionsAreMissing() {
        String game = Games.QUIZ.replace("ADEGNOS", "AD");
        Run partial = Run.withInput(game, "generate", "gcg", "-");
        assertThat(partial.out()).hasLineCount(1);
        assertThat(partial.err()).contains("Passed over 1 turn whose rack").doesNotContain("Gave up");

        String passing = Games.CAT.replace("8G CAT +10 10", "- +0 0") + "#rack2 ADEGNOS\n";
        Run lossy = Run.withInput(passing, "generate", "gcg", "-", "-eqloss-limit", "0");
        assertThat(lossy.out()).hasLineCount(1);
        assertThat(lossy.err()).contains("Gave up 1 game part-way").doesNotContain("Passed over");
    }

    @Test
    void saysWhenAGameIsJudgedByAnotherListThanItsOwnUnlessTheUserChoseThat() {
        String game = "#lexicon CSW21\n" + Games.CAT;

        assertThat(Run.withInput(game, "generate", "gcg", "-").err())
                .contains("played with \"CSW21\", but these answers are best by SCOWL80");
        assertThat(Run.withInput(game, "generate", "gcg", "-", "-lexicon", "SCOWL80")
                        .err())
                .doesNotContain("CSW21");
    }

    @Test
    void judgesByTheUsersListsAndMargins() throws IOException {
        String options = "generate gcg - --json -lexicon " + write("tiny.txt", "cat\nduct\n") + " -common-words "
                + write("easy.txt", "cat\ndog\n")
                + " -equity-margin 2.5 -score-margin 0 -eqloss-limit 7 -all-positions";
        JsonNode record =
                Run.withInput(Games.CAT, options.split(" ", -1)).records().get(0);

        assertThat(record.path("lexicon").asText()).isEqualTo("tiny");
        assertThat(record.at("/options/lexicon/common").asText()).isEqualTo("easy");
        assertThat(record.path("options").toString())
                .contains("\"equityMargin\":2.5", "\"scoreMargin\":0", "\"eqlossLimit\":7", "\"allPositions\":true");
    }

    @Test
    void showsThePositionAsCgp() {
        assertThat(Run.withInput(Games.CAT, "generate", "gcg", "-", "--show", "cgp")
                        .out())
                .startsWith("15/".repeat(14) + "15 ACDOTUV/ 0/0 0 lex ")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            selfplay -bot HASTY                 | --bot: no bot "HASTY"
            selfplay -numgames 0                | --numgames:
            selfplay -numgames 2 -count 3       | --numgames: is the same as --count
            selfplay -equity-margin -1          | --equity-margin:
            selfplay -equity-margin NaN         | is not a number
            selfplay -score-margin -1           | --score-margin:
            selfplay -eqloss-limit -1           | --eqloss-limit:
            selfplay -lexicon CSW21             | --lexicon: CSW21 is a licensed word list
            selfplay -common-words no/such.txt  | --common-words: there is no file
            selfplay -gcgdir pom.xml            | --gcgdir:
            selfplay -filter BINGO              | --filter
            gcg a.gcg -bot HASTY_BOT            | --bot: is for selfplay only
            gcg                                 | which games?
            """)
    void refusesASlipBeforeAnyWork(String arguments, String message) {
        Run run = Run.of("generate " + arguments);

        assertThat(run.err()).contains(message).doesNotContain("Found");
        assertThat(run.status()).isEqualTo(Exit.MISUSED);
    }

    private String write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text).toString();
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }
}
