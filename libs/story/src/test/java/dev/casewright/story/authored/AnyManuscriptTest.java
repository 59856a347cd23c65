package dev.casewright.story.authored;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Ruling;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.Cases;
import dev.casewright.story.wording.ClueParser;
import dev.casewright.story.wording.Symmetry;
import dev.casewright.story.wording.Telling;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnyManuscriptTest {
    private static final List<String> THEMES = List.of("manor", "office", "dungeon");
    private static final Referee REFEREE = Roles.load(Referee.class).of("case");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("case");
    private static final Curator CURATOR = Roles.load(Curator.class).of("case");

    static IntStream numbers() {
        // The last two have suspects who are known by their place, beside a list of rooms.
        return IntStream.concat(IntStream.range(0, 30), IntStream.of(328, 397));
    }

    @ParameterizedTest
    @MethodSource("numbers")
    void isToldWithItsOwnNamesAndLogicAndIsWonByItsHints(int number) {
        Puzzle written = RandomManuscripts.number(number);
        PuzzleRecord told = tell(written, THEMES.get(number % THEMES.size()));
        CaseRecord record = CaseRecord.of(told);

        assertThat(record.puzzle().categories().get(0).name()).isEqualTo("suspect");
        assertThat(rows(record.puzzle())).isEqualTo(rows(written));
        assertThat(record.puzzle().clues()).hasSameSizeAs(written.clues());
        ClueParser parser = new ClueParser(Telling.lexicon(told));
        for (Story.CaseFile file : record.story().files()) {
            for (Story.Span span : file.clues()) {
                Clue clue =
                        record.puzzle().clues().get(Integer.parseInt(span.id().substring(1)) - 1);
                assertThat(parser.read(file.text().substring(span.start(), span.end())))
                        .contains(Symmetry.normal(clue));
            }
        }
        assertThat(CURATOR.admit(told)).isEqualTo(told);
        assertThat(Cases.PRINTER.question(told) + Cases.PRINTER.answer(told)).doesNotContain("{", "null");
        assertThat(outcomeOfFollowingHints(told)).isEqualTo(Ruling.Outcome.WON);
        assertThat(Cases.NARRATOR.retell(told, "office")).isEqualTo(tell(written, "office"));
        assertThat(CaseRecord.of(Cases.NARRATOR.rewrite(told, "plot", "It was a bad night. {mark}"))
                        .story()
                        .plot())
                .matches("(?s)It was a bad night\\. (So|Whoever|It follows|Find) .*");
    }

    @Test
    void oneThatNeedsNestedGuessingIsWonByItsHintsToo() {
        List<Category> categories = Stream.of("name", "pet", "hat", "car", "drink")
                .map(name -> new Category(name, List.of(name + "X", name + "Y", name + "Z")))
                .toList();
        // Each of the 16 cases of four cells is denied unless a fifth is confirmed, which settles the rest.
        Clue key = new Clue.Is(new Item(0, 2), new Item(1, 2));
        List<Clue> clues = new ArrayList<>();
        for (int cases = 0; cases < 16; cases++) {
            List<Clue> parts = new ArrayList<>(List.of(key));
            for (int category = 1; category < 5; category++) {
                parts.add(
                        new Mark(new Item(0, 0), new Item(category, 0), ((cases >> (category - 1)) & 1) == 0).asClue());
            }
            clues.add(new Clue.Either(parts));
        }
        for (int cell = 0; cell < 8; cell++) {
            clues.add(new Clue.IfThen(key, new Clue.Is(new Item(0, cell % 2), new Item(1 + cell / 2, cell % 2))));
        }
        PuzzleRecord told = tell(new Puzzle(categories, clues, null), "manor");

        assertThat(CaseRecord.of(told).grade()).isEqualTo(Grade.TRIAL);
        assertThat(outcomeOfFollowingHints(told)).isEqualTo(Ruling.Outcome.WON);
    }

    private static PuzzleRecord tell(Puzzle written, String theme) {
        return Cases.NARRATOR.narrate(new Manuscript(written).record(null, theme, null, note -> {}));
    }

    private static Set<List<String>> rows(Puzzle puzzle) {
        return IntStream.range(0, puzzle.size())
                .mapToObj(Solver.solutions(puzzle, 1, Budget.UNLIMITED).get(0)::row)
                .map(row -> row.stream().map(puzzle::nameOf).sorted().toList())
                .collect(Collectors.toSet());
    }

    private static Ruling.Outcome outcomeOfFollowingHints(PuzzleRecord told) {
        JsonNode ledger = REFEREE.setUp(told, Field.root(Json.object()), false).ledger();
        Board board = Board.EMPTY;
        for (int hints = 0; hints < 200; hints++) {
            Match match = REFEREE.resume(told, ledger, board);
            JsonNode details = Cases.NARRATOR
                    .wordHint(told, ASSESSOR.advise(match.position()), 3)
                    .details();
            if (details.has("accusation")) {
                return match.act("accusation", Field.root(details.get("accusation")))
                        .outcome();
            }
            for (JsonNode move : details.get("moves")) {
                board = board.apply(REFEREE.resume(told, ledger, board).move(Field.root(move)));
            }
        }
        return Ruling.Outcome.PLAYING;
    }
}
