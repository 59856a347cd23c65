package dev.casewright.logic.generate;

import static dev.casewright.logic.generate.PuzzleGeneratorTest.generate;
import static dev.casewright.logic.generate.PuzzleGeneratorTest.spec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.oracle.ChocoModel;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LiarTest {
    @ParameterizedTest
    @MethodSource("dev.casewright.logic.generate.PuzzleGeneratorTest#shapes")
    void onlyTheCulpritLiesAndOnlyTrueStatementsAreSpare(int size, int categories, Grade grade) {
        PuzzleSpec spec =
                spec("{'size': %d, 'categories': %d, 'grade': '%s', 'liar': true}".formatted(size, categories, grade));
        GeneratedPuzzle drawn = generate(spec, 1);
        Puzzle puzzle = drawn.puzzle();
        Item culprit = drawn.solution().partnerOf(puzzle.culprit(), 0);
        List<Item> speakers = new ArrayList<>();

        assertThat(ChocoModel.solutions(puzzle, 2)).containsExactly(drawn.solution());
        for (Clue clue : puzzle.clues()) {
            Optional<Statement> statement = Statement.of(puzzle, clue);
            boolean innocent =
                    statement.isPresent() && !statement.get().speaker().equals(culprit);
            statement.ifPresent(sworn -> {
                speakers.add(sworn.speaker());
                assertThat(drawn.solution().satisfies(puzzle, sworn.claim())).isEqualTo(innocent);
            });
            if (!innocent) {
                assertThat(ChocoModel.solutions(without(puzzle, clue), 2)).hasSize(2);
            }
        }
        assertThat(speakers).containsExactlyInAnyOrderElementsOf(puzzle.itemsOf(0));
        assertThat(Prover.grade(puzzle, Budget.UNLIMITED)).isEqualTo(grade);
    }

    @Test
    void fairnessWantsAStatementFromEverySuspect() {
        Puzzle honest = generate(spec("{}"), 1).puzzle();

        assertThat(Fairness.objection(honest, spec("{'liar': true}"), Budget.UNLIMITED))
                .contains("the suspects don't make one statement each");
    }

    private static Puzzle without(Puzzle puzzle, Clue dropped) {
        return puzzle.withClues(
                puzzle.clues().stream().filter(clue -> !clue.equals(dropped)).toList());
    }
}
