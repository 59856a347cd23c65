package dev.casewright.mystery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.FileKind;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseDrawerTest {
    private static final Certifier CERTIFIER = Roles.load(Certifier.class).of("case");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'size': 3, 'categories': 2, 'grade': 'easy'}",
                "{'size': 5, 'categories': 4, 'grade': 'hard', 'witnesses': 0}",
                "{'size': 6, 'categories': 2, 'grade': 'expert', 'witnesses': 6}",
                "{'files': 1, 'noDirect': true, 'attrs': ['register', 'bearing']}",
                "{'liar': true}",
                "{'liar': true, 'files': 1}",
                "{'liar': true, 'files': 6, 'grade': 'easy'}",
                "{'liar': true, 'size': 6, 'categories': 2}",
                "{'liar': true, 'story': false}",
                "{'story': false, 'size': 5, 'categories': 6}"
            })
    void drawsWhatTheCertifierPasses(String options) {
        for (int candidate = 0; candidate < 10; candidate++) {
            PuzzleRecord overTheWire = Cases.altered(Cases.draw(options, candidate), json -> {});
            assertThat(CERTIFIER.objection(overTheWire)).isEmpty();
        }
    }

    @Test
    void aRecordIsDrawnAgainFromWhatItKeeps() {
        PuzzleRecord first = Cases.draw("{'grade': 'EASY', 'files': 3}", 5);
        assertThat(Cases.draw(Json.text(first.options()), first.candidate())).isEqualTo(first);
        assertThat(Cases.draw(Json.text(first.options()), 6).id()).isNotEqualTo(first.id());
    }

    @ParameterizedTest
    @CsvSource({
        "3,2,easy,2",
        "4,3,easy,6",
        "4,3,medium,6",
        "4,3,expert,6",
        "5,4,medium,12",
        "8,2,medium,7",
        "6,5,medium,16"
    })
    void theMostFilesAllowedAreDealtExactly(int size, int categories, String grade, int files) {
        String options =
                "{'size': %d, 'categories': %d, 'grade': '%s', 'files': %d}".formatted(size, categories, grade, files);
        for (int candidate = 0; candidate < 5; candidate++) {
            assertThat(CaseRecord.of(Cases.draw(options, candidate)).layout().files())
                    .hasSize(files)
                    .allSatisfy(file -> assertThat(file.clues()).isNotEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'witneses': 1}               | unknown field "witneses"; did you mean "witnesses"?
            {'files': 7}                  | files: a case of 4 suspects and 3 categories has clues for at most 6 files
            {'files': 0}                  | files: must be from 1 to 16
            {'witnesses': 7}              | witnesses: must be from 0 to 6
            {'story': false, 'files': 2}  | files: means nothing without a story
            {'theme': 3}                  | theme: expected text
            """)
    void refusesWhatCannotBeMet(String options, String message) {
        assertThatThrownBy(() -> Cases.draw(options, 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void tagsAndStatsDescribeThePuzzle() {
        PuzzleRecord record = Cases.draw("{'noDirect': true, 'files': 2}", 0);
        assertThat(record.tags()).startsWith("MEDIUM", "NO_GUESSING", "ALL_INDIRECT");
        assertThat(record.stats().get("clue_count").intValue())
                .isEqualTo(record.puzzle().get("clues").size());
        assertThat(record.stats().get("file_count").intValue()).isEqualTo(2);
        assertThat(Cases.draw("{'liar': true}", 0).tags()).contains("LIAR");
        assertThat(Cases.draw("{'grade': 'expert'}", 0).tags()).doesNotContain("NO_GUESSING");
    }

    @Test
    void everyWitnessIsHeardAndNoSuspectReportsOnThemselves() {
        Set<FileKind> kinds = EnumSet.noneOf(FileKind.class);
        Set<Part> parts = EnumSet.noneOf(Part.class);
        for (int candidate = 0; candidate < 200; candidate++) {
            CaseRecord record = CaseRecord.of(Cases.draw("{}", candidate));
            List<Layout.Entry> files = record.layout().files();
            assertThat(files)
                    .extracting(Layout.Entry::author)
                    .contains(new Layout.Author(Part.WITNESS, 0), new Layout.Author(Part.WITNESS, 1));
            for (Layout.Entry file : files) {
                kinds.add(file.kind());
                parts.add(file.author().part());
                if (file.author().part() == Part.SUSPECT) {
                    assertThat(file.clues().stream()
                                    .flatMap(clue -> record.puzzle().clues().get(clue).mentions().stream()))
                            .doesNotContain(new Item(0, file.author().index()));
                }
            }
        }
        assertThat(kinds).isEqualTo(EnumSet.complementOf(EnumSet.of(FileKind.DEPOSITION)));
        assertThat(parts).containsExactly(Part.values());
    }

    @Test
    void swornStatementsShareTheLastFileInTheOrderOfTheSuspects() {
        for (int candidate = 0; candidate < 20; candidate++) {
            CaseRecord record = CaseRecord.of(Cases.draw("{'liar': true}", candidate));
            Puzzle puzzle = record.puzzle();
            List<Layout.Entry> files = record.layout().files();
            Layout.Entry last = files.get(files.size() - 1);

            assertThat(files)
                    .filteredOn(file -> file.kind() == FileKind.DEPOSITION)
                    .containsExactly(last);
            assertThat(last.author().part()).isEqualTo(Part.POLICE);
            assertThat(last.clues())
                    .map(clue -> Statement.of(puzzle, puzzle.clues().get(clue))
                            .orElseThrow()
                            .speaker())
                    .isEqualTo(puzzle.itemsOf(CaseRecord.SUSPECTS));
        }
    }

    @Test
    void theLiarWritesAFileNoMoreOrLessOftenThanAnyoneElse() {
        List<Boolean> byTheLiar = new ArrayList<>();
        for (int candidate = 0; candidate < 600; candidate++) {
            CaseRecord record = CaseRecord.of(Cases.draw("{'liar': true, 'witnesses': 0, 'files': 5}", candidate));
            Item liar =
                    CaseRecord.culpritRow(record.puzzle(), record.solution()).get(CaseRecord.SUSPECTS);
            record.layout().files().stream()
                    .map(Layout.Entry::author)
                    .filter(author -> author.part() == Part.SUSPECT)
                    .forEach(author -> byTheLiar.add(author.index() == liar.index()));
        }

        assertThat(byTheLiar).hasSizeGreaterThan(1_000);
        assertThat(share(byTheLiar)).isCloseTo(0.25, within(0.04));
    }

    @Test
    void neitherAuthorshipNorOrderTellsTheCulprit() {
        List<Boolean> firstAuthor = new ArrayList<>();
        List<Boolean> firstNamed = new ArrayList<>();
        List<Boolean> lastNamed = new ArrayList<>();
        for (int candidate = 0; candidate < 2_000; candidate++) {
            CaseRecord record = CaseRecord.of(Cases.draw("{}", candidate));
            int culprit = CaseRecord.culpritRow(record.puzzle(), record.solution())
                    .get(0)
                    .index();
            List<Layout.Entry> files = record.layout().files();
            files.stream()
                    .map(Layout.Entry::author)
                    .filter(author -> author.part() == Part.SUSPECT)
                    .findFirst()
                    .ifPresent(author -> firstAuthor.add(author.index() == culprit));
            List<Item> named = files.stream()
                    .flatMap(file -> file.clues().stream())
                    .flatMap(clue -> record.puzzle().clues().get(clue).mentions().stream())
                    .filter(item -> item.category() == CaseRecord.SUSPECTS)
                    .toList();
            firstNamed.add(named.get(0).index() == culprit);
            lastNamed.add(named.get(named.size() - 1).index() == culprit);
        }
        // One in four is chance, and the margin is over three standard errors.
        assertThat(List.of(share(firstAuthor), share(firstNamed), share(lastNamed)))
                .allSatisfy(share -> assertThat(share).isCloseTo(0.25, within(0.04)));
    }

    private static double share(List<Boolean> guesses) {
        return (double) Collections.frequency(guesses, true) / guesses.size();
    }
}
