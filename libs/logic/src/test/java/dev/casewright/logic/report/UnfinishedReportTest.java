package dev.casewright.logic.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnfinishedReportTest {
    private final RandomPuzzles random = new RandomPuzzles(1, 16, 12);
    private final Budget spent = Budget.of(Duration.ZERO);

    @Test
    void noSolutionStandsWithoutItsConflict() {
        Clue never = new Clue.Is(new Item(0, 0), new Item(0, 1));
        assertThat(ConflictReport.of(random.grid().withClues(List.of(never, never)), spent)
                        .json())
                .isEqualTo(Json.object().put("verdict", "none").put("error", "gave up after 0 s on the conflict"));
    }

    @Test
    void severalSolutionsStandWithoutASuggestion() {
        Report report = MultipleReport.of(random.grid(), random.solution(), random.solution(), spent);
        assertThat(report.json().fieldNames())
                .toIterable()
                .containsExactly("verdict", "solutions", "differences", "error");
        assertThat(report.text()).endsWith("Not finished: gave up after 0 s on the suggestion.\n");
    }

    @Test
    void oneSolutionStandsWithoutItsGradeButDoesNotPass() {
        Solution solution = random.solution();
        Puzzle grid = random.grid();
        Puzzle puzzle = grid.withClues(grid.itemsOf(0).stream()
                .flatMap(item -> solution.row(item.index()).stream().<Clue>map(other -> new Clue.Is(item, other)))
                .toList());
        Report report = UniqueReport.of(puzzle, solution, true, spent);
        assertThat(report.passes()).isFalse();
        assertThat(report.json().fieldNames()).toIterable().containsExactly("verdict", "solution", "error");
        assertThat(report.text()).contains("One solution.\n", "on the grade, the spare clues and the proof.");
    }
}
