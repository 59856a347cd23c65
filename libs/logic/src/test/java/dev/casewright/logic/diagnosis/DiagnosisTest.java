package dev.casewright.logic.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.oracle.ChocoModel;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DiagnosisTest {
    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aConflictHasNoSolutionAndNeedsEachOfItsClues(int seed) {
        RandomPuzzles random = new RandomPuzzles(seed, 3 + seed % 2, 2 + seed % 3);
        Puzzle unique = random.unique();
        Solution solution = ChocoModel.solutions(unique, 1).get(0);
        List<Clue> clues = new ArrayList<>(unique.clues());
        clues.add(
                seed % clues.size(),
                Stream.generate(() -> random.clue(2))
                        .filter(clue -> !solution.satisfies(unique, clue))
                        .findFirst()
                        .orElseThrow());

        List<Integer> positions = Conflict.in(unique.withClues(clues), Budget.UNLIMITED);

        assertThat(positions).isSorted().contains(seed % unique.clues().size());
        assertEachIsNeededToLeave(
                0, random.grid(), positions.stream().map(clues::get).toList());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSuggestionLeavesOnlyTheWantedSolutionAndNeedsEachOfItsClues(int seed) {
        Puzzle unique = new RandomPuzzles(seed, 3 + seed % 3, 2 + seed % 2).unique();
        Puzzle loose =
                unique.withClues(unique.clues().subList(0, seed % unique.clues().size()));
        Solution wanted = ChocoModel.solutions(loose, 2).get(1);

        List<Clue> suggestion = Suggestion.toLeaveOnly(wanted, loose, Budget.UNLIMITED);

        assertThat(suggestion).isNotEmpty().allMatch(clue -> wanted.satisfies(loose, clue));
        assertEachIsNeededToLeave(1, loose, suggestion);
    }

    private static void assertEachIsNeededToLeave(int solutions, Puzzle puzzle, List<Clue> added) {
        List<Clue> all = Stream.concat(added.stream(), puzzle.clues().stream()).toList();
        assertThat(ChocoModel.solutions(puzzle.withClues(all), solutions + 1)).hasSize(solutions);
        for (int dropped = 0; dropped < added.size(); dropped++) {
            List<Clue> rest = new ArrayList<>(all);
            rest.remove(dropped);
            assertThat(ChocoModel.solutions(puzzle.withClues(rest), solutions + 1))
                    .hasSize(solutions + 1);
        }
    }
}
