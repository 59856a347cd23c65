package dev.casewright.logic.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.oracle.ChocoModel;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SolverTest {
    private static final int EVERY = 1_000;

    @ParameterizedTest
    @EnumSource(Op.class)
    void findsTheSameSolutionsAsChoco(Op op) {
        int satisfiable = 0;
        for (int seed = 0; seed < 60; seed++) {
            RandomPuzzles random = seed % 2 == 0 ? new RandomPuzzles(seed, 3, 3) : new RandomPuzzles(seed, 4, 2);
            List<Clue> clues = new ArrayList<>(List.of(random.clue(op, 3)));
            if (seed % 3 == 0) {
                clues.set(0, new Clue.None(List.copyOf(clues)));
            }
            if (seed % 4 == 0) {
                clues.add(random.clue(2));
            }
            Puzzle puzzle = random.grid().withClues(clues);

            List<Solution> ours = Solver.solutions(puzzle, EVERY, Budget.UNLIMITED);

            assertThat(ours).as("%s", clues).containsExactlyInAnyOrderElementsOf(ChocoModel.solutions(puzzle, EVERY));
            ours.forEach(solution -> assertThat(clues).allMatch(clue -> solution.satisfies(puzzle, clue)));
            satisfiable += ours.isEmpty() ? 0 : 1;
        }
        assertThat(satisfiable).isGreaterThan(15);
    }

    @Test
    void namesTheSameSpareCluesAsChoco() {
        for (int seed = 0; seed < 25; seed++) {
            RandomPuzzles random = new RandomPuzzles(seed, 4, 3);
            Puzzle minimal = random.unique();
            Solution solution = Solver.solutions(minimal, 1, Budget.UNLIMITED).get(0);
            Stream<Clue> extra = Stream.generate(() -> random.clue(1))
                    .filter(clue -> solution.satisfies(minimal, clue))
                    .limit(2);
            Puzzle puzzle = minimal.withClues(
                    Stream.concat(extra, minimal.clues().stream()).toList());

            List<Integer> expected = IntStream.range(0, puzzle.clues().size())
                    .filter(clue -> {
                        List<Clue> rest = new ArrayList<>(puzzle.clues());
                        rest.remove(clue);
                        return ChocoModel.solutions(puzzle.withClues(rest), 2).size() == 1;
                    })
                    .boxed()
                    .toList();

            assertThat(Solver.spareClues(puzzle, Budget.UNLIMITED))
                    .isEqualTo(expected)
                    .contains(0, 1);
        }
    }

    @Test
    void solvesTheLargestGridAllowed() {
        RandomPuzzles random = new RandomPuzzles(1, Puzzle.MAX_ITEMS, Puzzle.MAX_CATEGORIES);
        Solution solution = random.solution();
        List<Clue> clues = new ArrayList<>();
        for (int category = 1; category < Puzzle.MAX_CATEGORIES; category++) {
            for (int row = 1; row < Puzzle.MAX_ITEMS; row++) {
                clues.add(new Clue.Is(solution.itemIn(row, category - 1), solution.itemIn(row, category)));
            }
        }
        Puzzle puzzle = random.grid().withClues(clues);

        assertThat(Solver.solutions(puzzle, 2, Budget.UNLIMITED)).containsExactly(solution);
        assertThat(Prover.prove(puzzle, Budget.UNLIMITED).finished()).isTrue();
        assertThat(Solver.solutions(puzzle.withClues(clues.subList(1, clues.size())), 3, Budget.UNLIMITED))
                .hasSize(2);
    }

    @Test
    void givesUpWhenTheBudgetIsSpent() {
        Puzzle open = new RandomPuzzles(1, 8, 4).grid();

        assertThatThrownBy(() -> Solver.solutions(open, Integer.MAX_VALUE, Budget.of(Duration.ofMillis(20))))
                .isInstanceOf(GaveUpException.class)
                .hasMessage("gave up after 0.02 s");
    }
}
