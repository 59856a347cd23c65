package dev.casewright.mystery.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.Cases;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LogicDigestTest {
    private static final String PUZZLE = """
            {'categories': [{'name': 'suspect', 'items': ['Ames', 'Birch', 'Cole']},
                            {'name': 'secret', 'items': ['debt', 'fraud', 'theft'], 'attributes': {'fear': ['ruin', 'gaol', 'ruin']}},
                            {'name': 'hour', 'items': ['9pm', '10pm', '11pm'], 'values': [21, 22, 23]}],
             'clues': [{'op': 'not', 'a': 'suspect:Ames', 'b': 'secret:debt'},
                       {'op': 'has', 'a': 'suspect:Cole', 'attr': 'secret.fear', 'value': 'gaol'},
                       {'op': 'offset', 'a': 'suspect:Birch', 'b': 'secret:fraud', 'in': 'hour', 'by': 1}],
             'culprit': 'hour:9pm'}
            """;

    @Test
    void ignoresNamesAndOrder() {
        Puzzle puzzle = PuzzleReader.puzzle(Cases.json(PUZZLE));
        List<Clue> clues = puzzle.clues();
        assertThat(List.of(
                        LogicDigest.of(puzzle.withClues(List.of(clues.get(2), clues.get(0), clues.get(1)))),
                        digest(PUZZLE.replace("Ames", "Zeal")
                                .replace("gaol", "shame")
                                .replace("fear", "dread")),
                        digest(PUZZLE.replace(
                                "'a': 'suspect:Ames', 'b': 'secret:debt'", "'b': 'suspect:Ames', 'a': 'secret:debt'"))))
                .containsOnly(digest(PUZZLE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'not'                                     | 'is'
            secret:debt                               | secret:theft
            'value': 'gaol'                           | 'value': 'ruin'
            'gaol', 'ruin']                           | 'gaol', 'gaol']
            'by': 1                                   | 'by': 2
            22, 23                                    | 22, 24
            'a': 'suspect:Birch', 'b': 'secret:fraud' | 'b': 'suspect:Birch', 'a': 'secret:fraud'
            hour:9pm                                  | hour:10pm
            """)
    void changesWithTheLogic(String before, String after) {
        assertThat(digest(PUZZLE.replace(before, after))).isNotEqualTo(digest(PUZZLE));
    }

    private static String digest(String puzzle) {
        return LogicDigest.of(PuzzleReader.puzzle(Cases.json(puzzle)));
    }
}
