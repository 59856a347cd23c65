package dev.casewright.wordlists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.notation.Turn;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.selfplay.SelfPlay;
import dev.casewright.wordplay.words.Lexicons;
import dev.casewright.wordplay.words.WordGraph;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games with the shipped lists. */
class DrawingTest {
    private final Drawer drawer = Roles.load(Drawer.class).of("wordplay");
    private final Certifier certifier = Roles.load(Certifier.class).of("wordplay");
    private final Curator curator = Roles.load(Curator.class).of("wordplay");

    @Test
    void positionsAreExaminedWhileTheBagHoldsSevenOrToTheEnd() {
        List<Integer> lastBags = new ArrayList<>();
        for (long game = 0; game < 12; game++) {
            List<Turn> turns = SelfPlay.play(Lexicons.shipped(), Bot.HASTY_BOT, "bag", game)
                    .turns();
            List<PuzzleRecord> usual = drawer.drafts(Json.object(), "bag", game);
            List<PuzzleRecord> all = drawer.drafts(Json.object().put("allPositions", true), "bag", game);

            assertThat(usual).hasSize((int) turns.stream()
                    .filter(turn -> turn.position().bagSize() >= 7)
                    .count());
            assertThat(all)
                    .map(draft -> WordplayRecord.of(draft).answer().play())
                    .isEqualTo(turns.stream()
                            .map(Turn::played)
                            .filter(play -> !(play instanceof Play.Pass))
                            .toList());
            lastBags.add(usual.get(usual.size() - 1).puzzle().get("bag").intValue());
        }
        assertThat(lastBags).as("the boundary is among the games").contains(7);
    }

    @ParameterizedTest
    @EnumSource(Bot.class)
    void everyDraftOfAGameIsCertifiedAndAdmittedUnchangedAfterAFile(Bot bot) {
        List<PuzzleRecord> drafts =
                drawer.drafts(Json.object().put("bot", bot.name()).put("allPositions", true), "s", 0);

        assertThat(drafts).hasSizeGreaterThan(15).allSatisfy(draft -> {
            PuzzleRecord read = Records.of(Field.root(Json.parse(Json.text(draft))));
            assertThat(certifier.objection(read)).isEmpty();
            assertThat(Json.text(curator.admit(read))).isEqualTo(Json.text(draft));
        });
    }

    @Test
    void aCommonWordBotLimitsTheBoardAndNotTheAnswer() {
        List<PuzzleRecord> drafts = drawer.drafts(Json.object().put("bot", "LEVEL4_COMMON_WORD_BOT"), "s", 0);
        Board last = WordplayRecord.of(drafts.get(drafts.size() - 1)).position().board();
        WordGraph common = Lexicons.shipped().common();

        assertThat(String.join(".", last.rows()).split("\\.+"))
                .filteredOn(run -> run.length() > 1)
                .isNotEmpty()
                .allMatch(common::contains);
        assertThat(drafts)
                .anyMatch(draft -> draft.answer().has("word")
                        && !common.contains(draft.answer().get("word").asText()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard", "expert"})
    void aDrawHasItsGradeAndAClearBestPlayThatLaysTiles(String grade) {
        for (long candidate = 0; candidate < 4; candidate++) {
            PuzzleRecord record = drawer.draw(curator.optionsFor(grade), "a secret seed", candidate);

            assertThat(certifier.objection(record)).isEmpty();
            assertThat(curator.grade(record)).isEqualTo(grade);
            assertThat(record.stats().get("equity_advantage").doubleValue()).isGreaterThanOrEqualTo(5);
            assertThat(record.stats().get("tiles_played").intValue()).isPositive();
            assertThat(record.tags().contains("CEL_ONLY") || !grade.equals("easy"))
                    .isTrue();
            assertThat(curator.origin(record)).matches("game selfplay-[0-9a-f]{16}, turn \\d+");
            assertThat(drawer.draw(record.options(), record.seed(), record.candidate()))
                    .isEqualTo(record);
        }
    }

    @Test
    void aListThatMakesNoPuzzleIsRefusedInBoundedTime(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("unplayable.txt"), "zzzzzz\nqqqqqq\n");
        JsonNode options = WordplayOptions.DEFAULTS.toJson(Lexicons.open(file.toString(), file.toString()));

        assertThatThrownBy(() -> drawer.draw(options, "s", 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no position had a clear best play");
    }

    @Test
    void aDrawPassesOverOffensiveWordsThatMiningKeeps(@TempDir Path folder) throws IOException {
        String words;
        try (InputStream list = WordplayRecord.class.getResourceAsStream("offensive.txt")) {
            words = new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceFirst("#.*", "")
                    .replace(' ', '\n');
        }
        Path file = Files.writeString(folder.resolve("rude.txt"), words);
        JsonNode options = WordplayOptions.DEFAULTS.toJson(Lexicons.open(file.toString(), file.toString()));

        assertThat(LongStream.range(0, 5)
                        .mapToObj(game -> drawer.drafts(options, "s", game))
                        .flatMap(List::stream))
                .anyMatch(draft -> draft.stats().get("equity_advantage").doubleValue() >= 5
                        && draft.stats().get("tiles_played").intValue() > 0
                        && !WordplayRecord.of(draft).position().board().isEmpty());
        assertThatThrownBy(() -> drawer.draw(options, "s", 0)).hasMessageContaining("and no offensive word");
    }

    @Test
    void optionsNeverNameAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.txt"), "cat\n");

        for (String option : List.of("lexicon", "commonWords")) {
            assertThatThrownBy(() -> drawer.drafts(Json.object().put(option, file.toString()), "s", 0))
                    .hasMessageStartingWith(option + ": ")
                    .hasMessageContaining("is not the name of a word list");
        }
    }
}
