package dev.casewright.logic.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.Arrays;
import java.util.Collections;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleReaderTest {
    private static final String CATEGORIES = """
            [{'name': 'suspect', 'items': ['Ames', 'Birch', 'Zoë']},
             {'name': 'secret', 'items': ['debt', 'affair', 'forgery'], 'attributes': {'register': ['ruin', 'disgrace', 'Ruin']}},
             {'name': 'hour', 'items': ['8:00', '9:00', '10:00'], 'values': [20, 21, 22]}]""";

    @Test
    void readsBackWhatItWritesForEveryOperator() {
        RandomPuzzles random = new RandomPuzzles(1, 4, 3);
        Puzzle puzzle = random.grid()
                .withClues(
                        Arrays.stream(Op.values()).map(op -> random.clue(op, 3)).toList());

        assertThat(PuzzleReader.puzzle(PuzzleWriter.puzzle(puzzle))).isEqualTo(puzzle);
    }

    @Test
    void matchesNamesAsPeopleTypeThem() {
        Puzzle puzzle = read(
                CATEGORIES,
                "{'op': 'IS', 'a': ' Suspect : ZOE\u0308 ', 'b': 'hour:9:00'}, {'op': 'has', 'a': 'suspect:ames', 'attr': 'Secret. Register', 'value': 'RUIN'}");

        Attribute register = new Attribute(1, "register");
        assertThat(puzzle.clues())
                .containsExactly(
                        new Clue.Is(new Item(0, 2), new Item(2, 1)), new Clue.Has(new Item(0, 0), register, "ruin"));
        assertThat(puzzle.column(register)).containsExactly("ruin", "disgrace", "ruin");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'op': 'is', 'a': 'suspect:Amis', 'b': 'secret:debt'}     | clues[0].a: no item "Amis" in suspect; did you mean "Ames"?
            {'op': 'is', 'a': 'suspect:Zoe', 'b': 'secret:debt'}      | clues[0].a: no item "Zoe" in suspect; did you mean "Zoë"?
            {'op': 'is', 'a': 'Ames', 'b': 'secret:debt'}             | clues[0].a: "Ames" has no category
            {'op': 'is', 'a': 'suspect:Ames'}                         | clues[0].b: missing; expected text
            {'op': 'ether', 'of': []}                                 | clues[0].op: no operator "ether"; did you mean "either"?
            {'op': 'either', 'of': []}                                | clues[0].of: has 0 entries; it needs at least 1
            {'op': 'none', 'of': [7]}                                 | clues[0].of[0]: expected an object, not 7
            {'op': 'before', 'a': 'suspect:Ames', 'b': 'secret:debt', 'in': 'secret'}        | clues[0].in: secret has no "values"
            {'op': 'before', 'a': 'suspect:Ames', 'b': 'secret:debt', 'in': 'hour', 'by': 1} | clues[0]: unknown field "by"
            {'op': 'apart', 'a': 'suspect:Ames', 'b': 'secret:debt', 'in': 'hour', 'by': 1.5} | clues[0].by: expected a whole number, not 1.5
            {'op': 'has', 'a': 'suspect:Ames', 'attr': 'secret.register', 'value': 'shame'}  | clues[0].value: no value "shame" in register; the choices are ruin, disgrace
            """)
    void namesThePlaceAndTheCause(String clue, String message) {
        assertThatThrownBy(() -> read(CATEGORIES, clue))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void refusesBadCategories() {
        assertThatThrownBy(() -> read(CATEGORIES.replace(", 'Zoë'", ""), ""))
                .hasMessageStartingWith("categories[1].items: secret has 3 items but suspect has 2");
        assertThatThrownBy(() -> read(CATEGORIES.replace("Zoë", "ames "), ""))
                .hasMessageStartingWith("categories[0].items[2]: \"ames\" repeats \"Ames\"");
        assertThatThrownBy(() -> read(CATEGORIES.replace(", 22", ""), ""))
                .hasMessage("categories[2].values: has 2 entries; it needs exactly 3");
    }

    @Test
    void takesWhatIsAtALimitAndRefusesWhatIsPastIt() {
        String plain = "{'op': 'not', 'a': 'suspect:Ames', 'b': 'secret:debt'}";
        IntFunction<String> nested = depth -> "{'op': 'all', 'of': [".repeat(depth) + plain + "]}".repeat(depth);
        IntFunction<String> many = count -> String.join(",", Collections.nCopies(count, plain));

        assertThat(read(CATEGORIES, nested.apply(8)).clues()).hasSize(1);
        assertThat(read(CATEGORIES, many.apply(2_000)).clues()).hasSize(2_000);
        assertThatThrownBy(() -> read(CATEGORIES, nested.apply(9)))
                .hasMessageEndingWith("is nested too deep; the limit is 8 levels");
        assertThatThrownBy(() -> read(CATEGORIES, many.apply(2_001)))
                .hasMessage("clues: has 2001 entries; the limit is 2000");
        assertThatThrownBy(() -> PuzzleReader.puzzle(PuzzleWriter.puzzle(new RandomPuzzles(1, 17, 2).grid())))
                .hasMessage("categories[0].items: has 17 entries; the limit is 16");
        assertThatThrownBy(() -> PuzzleReader.puzzle(PuzzleWriter.puzzle(new RandomPuzzles(1, 2, 13).grid())))
                .hasMessage("categories: has 13 entries; the limit is 12");
    }

    private static Puzzle read(String categories, String clues) {
        return PuzzleReader.puzzle(
                Json.parse(("{'categories': " + categories + ", 'clues': [" + clues + "]}").replace('\'', '"')));
    }
}
