package dev.casewright.logic.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Grade;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EverySizeTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 9, 10})
    void eachCellOfTheDocumentedTableIsMetAndTheRestAreRefused(int size) {
        for (int categories = 2; categories <= 7; categories++) {
            for (Grade grade : EnumSet.range(Grade.EASY, Grade.EXPERT)) {
                boolean possible =
                        size > 3 || grade.isAtMost(Grade.MEDIUM) || (grade == Grade.EXPERT && categories > 2);
                boolean story = size <= 8 && categories <= 5;
                for (boolean liar : List.of(false, true)) {
                    String options =
                            "{'size': %d, 'categories': %d, 'grade': '%s', 'story': %b, 'liar': %b, 'noDirect': %b}"
                                    .formatted(size, categories, grade, story, liar, categories % 2 == 0);
                    if (possible && (story || !liar)) {
                        PuzzleSpec spec = PuzzleGeneratorTest.spec(options);
                        assertThat(Fairness.objection(
                                        PuzzleGeneratorTest.generate(spec, 0).puzzle(), spec, Budget.UNLIMITED))
                                .as(options)
                                .isEmpty();
                    } else {
                        assertThatThrownBy(() -> PuzzleGeneratorTest.spec(options))
                                .as(options)
                                .isInstanceOf(BadInputException.class);
                    }
                }
            }
        }
    }
}
