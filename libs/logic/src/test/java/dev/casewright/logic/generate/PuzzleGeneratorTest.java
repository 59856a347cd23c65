package dev.casewright.logic.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.oracle.ChocoModel;
import dev.casewright.logic.oracle.ProofChecker;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleGeneratorTest {
    static Stream<Arguments> shapes() {
        return Stream.of(List.of(6, 2), List.of(4, 3), List.of(5, 4), List.of(6, 4))
                .flatMap(shape -> EnumSet.range(Grade.EASY, Grade.EXPERT).stream()
                        .map(grade -> Arguments.of(shape.get(0), shape.get(1), grade)));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void chocoAgreesThatItIsUniqueMinimalAndProved(int size, int categories, Grade grade) {
        for (int seed = 0; seed < 2; seed++) {
            PuzzleSpec spec = spec("{'size': %d, 'categories': %d, 'grade': '%s', 'story': %b}"
                    .formatted(size, categories, grade, seed == 0));
            GeneratedPuzzle drawn = generate(spec, seed);
            Puzzle puzzle = drawn.puzzle();

            assertThat(ChocoModel.solutions(puzzle, 2)).containsExactly(drawn.solution());
            for (int clue = 0; clue < puzzle.clues().size(); clue++) {
                List<Clue> rest = new ArrayList<>(puzzle.clues());
                rest.remove(clue);
                assertThat(ChocoModel.solutions(puzzle.withClues(rest), 2)).hasSize(2);
            }
            Proof proof = Prover.prove(puzzle, Budget.UNLIMITED);
            assertThat(proof.grade()).isEqualTo(grade);
            ProofChecker.check(puzzle, proof);
            assertThat(Fairness.objection(puzzle, spec, Budget.UNLIMITED)).isEmpty();
        }
    }

    @Test
    void noClueComparesAPersonWithThemselves() {
        for (int seed = 0; seed < 100; seed++) {
            GeneratedPuzzle drawn = generate(spec("{'categories': 4}"), seed);
            for (Clue clue : drawn.puzzle().clues()) {
                if (clue instanceof Clue.Relation relation && clue.op() != Op.IS) {
                    assertThat(drawn.solution().rowOf(relation.a()))
                            .isNotEqualTo(drawn.solution().rowOf(relation.b()));
                }
                if (clue.op() == Op.ATTR_EQ || clue.op() == Op.ATTR_NE) {
                    assertThat(clue.mentions().get(0).category())
                            .isEqualTo(clue.mentions().get(1).category());
                }
            }
        }
    }

    @Test
    void noDirectBansIsAsAWholeClue() {
        assertThat(share("{'grade': 'easy'}", Op.IS)).isPositive();
        assertThat(share("{'grade': 'easy', 'noDirect': true}", Op.IS)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Op.class)
    void aPreferredOperatorIsUsedMore(Op op) {
        assertThat(share("{'categories': 4, 'prefer': ['" + op.label() + "']}", op))
                .isGreaterThan(1.3 * share("{'categories': 4}", op));
    }

    @Test
    void theSeedFixesThePuzzle() {
        assertThat(generate(spec("{}"), 1)).isEqualTo(generate(spec("{}"), 1)).isNotEqualTo(generate(spec("{}"), 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'size': 3, 'grade': 'hard'}         | grade: hard needs a size of at least 4
            {'grade': 'trial'}                   | grade: trial puzzles need nested guessing
            {'grade': 'meduim'}                  | did you mean "medium"?
            {'size': 11}                         | size: must be from 3 to 10, not 11
            {'size': 9}                          | size: a case with a story has at most 8
            {'categories': 6}                    | categories: a case with a story has at most 5
            {'prefer': ['before']}               | prefer: "before" compares hours
            {'prefer': ['is'], 'noDirect': true} | prefer: "is" can't be preferred
            {'attrs': ['material']}              | attrs: no two secrets share a material
            """)
    void refusesWhatCannotBeMet(String options, String message) {
        assertThatThrownBy(() -> spec(options))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void fairnessObjectsToATamperedPuzzle() {
        PuzzleSpec spec = spec("{}");
        Puzzle puzzle = generate(spec, 1).puzzle();
        List<Clue> clues = puzzle.clues();

        assertThat(objection(puzzle.withClues(clues.subList(1, clues.size())), spec))
                .isEqualTo("it has more than one solution");
        assertThat(objection(with(puzzle, clues.get(0)), spec)).isEqualTo("it has a spare clue");
        assertThat(objection(with(puzzle, new Clue.None(clues)), spec)).isEqualTo("it has no solution");
        assertThat(objection(puzzle, spec("{'grade': 'hard'}"))).isEqualTo("its grade is medium, not hard");
    }

    private static String objection(Puzzle puzzle, PuzzleSpec spec) {
        return Fairness.objection(puzzle, spec, Budget.UNLIMITED).orElseThrow();
    }

    private static Puzzle with(Puzzle puzzle, Clue extra) {
        return puzzle.withClues(
                Stream.concat(puzzle.clues().stream(), Stream.of(extra)).toList());
    }

    private static double share(String options, Op op) {
        return IntStream.range(0, 40)
                .boxed()
                .flatMap(seed -> generate(spec(options), seed).puzzle().clues().stream())
                .mapToInt(clue -> clue.op() == op ? 1 : 0)
                .average()
                .orElseThrow();
    }

    static GeneratedPuzzle generate(PuzzleSpec spec, int seed) {
        return PuzzleGenerator.generate(spec, Dice.of("test", seed, "puzzle"));
    }

    static PuzzleSpec spec(String options) {
        return PuzzleSpec.read(Field.root(Json.parse(options.replace('\'', '"'))));
    }
}
