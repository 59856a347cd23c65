package dev.casewright.logic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.oracle.ProofChecker;
import dev.casewright.logic.oracle.RandomPuzzles;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProverTest {
    @Test
    void eachStepFollowsFromWhatItCitesOnAnyOperator() {
        Set<Technique> seen = EnumSet.noneOf(Technique.class);
        for (int seed = 0; seed < 40; seed++) {
            Puzzle puzzle = new RandomPuzzles(seed, 4, 2 + seed % 2).unique();
            Proof proof = Prover.prove(puzzle, Budget.UNLIMITED);
            ProofChecker.check(puzzle, proof);
            proof.steps().forEach(step -> seen.add(step.technique()));
        }
        assertThat(seen).contains(Technique.READ_OFF, Technique.NO_FIT, Technique.NO_COMMON_ITEM, Technique.SUPPOSE);
    }

    @Test
    void aGradeIsThatOfTheProofAndIgnoresAllOrder() {
        Set<Grade> seen = EnumSet.noneOf(Grade.class);
        for (int seed = 0; seed < 600; seed++) {
            Puzzle puzzle = new RandomPuzzles(seed, 3 + seed % 3, 2 + seed / 3 % 3).unique();
            Grade grade = Prover.grade(puzzle, Budget.UNLIMITED);
            Puzzle shuffled = shuffled(puzzle, new Random(seed));

            Proof proof = Prover.prove(shuffled, Budget.UNLIMITED);

            assertThat(Prover.grade(shuffled, Budget.UNLIMITED))
                    .as("seed %d", seed)
                    .isEqualTo(grade);
            assertThat(proof.grade()).as("seed %d", seed).isEqualTo(grade);
            assertThat(proof.finished()).isTrue();
            seen.add(grade);
        }
        assertThat(seen).contains(Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT);
    }

    @Test
    void aPuzzleThatNoSingleSuppositionOpensIsATrial() {
        Puzzle grid = new RandomPuzzles(1, 3, 5).grid();
        // Each of the 16 cases of four cells is denied by a clue, unless a fifth cell is confirmed.
        List<Clue> clues = new ArrayList<>();
        for (int cases = 0; cases < 16; cases++) {
            List<Clue> parts = new ArrayList<>(List.of(new Clue.Is(new Item(0, 2), new Item(1, 2))));
            for (int category = 1; category < 5; category++) {
                Mark cell = new Mark(new Item(0, 0), new Item(category, 0), (cases >> (category - 1) & 1) == 0);
                parts.add(cell.asClue());
            }
            clues.add(new Clue.Either(parts));
        }
        for (int category = 1; category < 5; category++) {
            for (int row = 0; row < 2; row++) {
                clues.add(new Clue.IfThen(
                        new Clue.Is(new Item(0, 2), new Item(1, 2)),
                        new Clue.Is(new Item(0, row), new Item(category, row))));
            }
        }
        Puzzle puzzle = grid.withClues(clues);

        Proof proof = Prover.prove(puzzle, Budget.UNLIMITED);

        assertThat(Prover.grade(puzzle, Budget.UNLIMITED))
                .isEqualTo(Grade.TRIAL)
                .isEqualTo(proof.grade());
        ProofChecker.check(puzzle, proof);
    }

    @Test
    void aStepIsNeverHarderThanItNeedsToBe() {
        for (int seed = 0; seed < 40; seed++) {
            Puzzle puzzle = new RandomPuzzles(seed, 5, 3).unique();
            List<Mark> made = new ArrayList<>();
            for (Step step : Prover.prove(puzzle, Budget.UNLIMITED).steps()) {
                for (Grade lower : EnumSet.range(Grade.EASY, step.technique().grade())) {
                    if (lower != step.technique().grade()) {
                        assertThat(Prover.deduce(puzzle, made, lower, Budget.UNLIMITED)
                                        .steps())
                                .isEmpty();
                    }
                }
                made.addAll(step.concludes());
            }
        }
    }

    @Test
    void followingTheNextStepFromAnyTrueMarksFillsTheGrid() {
        for (int seed = 0; seed < 20; seed++) {
            GeneratedPuzzle drawn = PuzzleGenerator.generate(
                    PuzzleSpec.of(5, 3, List.of(Grade.values()).get(seed % 4)), Dice.of("look", seed, "test"));
            Item start = new Item(0, seed % 5);
            List<Mark> known =
                    new ArrayList<>(List.of(new Mark(start, drawn.solution().partnerOf(start, 2), true)));
            Outlook outlook = Prover.look(drawn.puzzle(), known, Budget.UNLIMITED);
            assertThat(outlook.openCells()).isEqualTo(outlook.cells() - 9);
            while (outlook.next() != null) {
                assertThat(outlook.next().concludes())
                        .allMatch(drawn.solution()::agreesWith)
                        .noneMatch(known::contains);
                known.addAll(outlook.next().concludes());
                outlook = Prover.look(drawn.puzzle(), known, Budget.UNLIMITED);
            }
            assertThat(outlook.openCells()).isZero();
        }
    }

    // Clues name their items in the file format, so reordering the lists of a file leaves their meaning alone.
    private static Puzzle shuffled(Puzzle puzzle, Random random) {
        List<Category> categories = new ArrayList<>();
        for (Category category : puzzle.categories()) {
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, puzzle.size()).boxed().toList());
            Collections.shuffle(order, random);
            categories.add(new Category(
                    category.name(),
                    order.stream().map(category.items()::get).toList(),
                    Map.of(
                            "shade",
                            order.stream()
                                    .map(category.attributes().get("shade")::get)
                                    .toList()),
                    order.stream().map(category.values()::get).toList()));
        }
        Collections.shuffle(categories, random);
        List<Clue> clues = new ArrayList<>(puzzle.clues());
        Collections.shuffle(clues, random);
        ObjectNode json = PuzzleWriter.puzzle(new Puzzle(categories, List.of(), null));
        return PuzzleReader.puzzle(json.<ObjectNode>set("clues", PuzzleWriter.clues(puzzle, clues)));
    }
}
