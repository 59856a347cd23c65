package dev.casewright.logic.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.logic.generate.PuzzleSpec;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts again the slow way, from lists of marks. */
class SurveyTest {
    private static final int SIZE = 5;
    private static final int CATEGORIES = 3;

    @ParameterizedTest
    @EnumSource(names = {"EASY", "MEDIUM", "HARD", "EXPERT"})
    void agreesWithAPlainCount(Grade grade) {
        for (int draw = 0; draw < 12; draw++) {
            Puzzle puzzle = PuzzleGenerator.generate(
                            PuzzleSpec.of(SIZE, CATEGORIES, grade), Dice.of("survey", draw, ""))
                    .puzzle();
            Proof proof = Prover.prove(puzzle, Budget.UNLIMITED);
            List<Mark> known = new ArrayList<>();
            Map<Mark, Integer> chains = new HashMap<>();
            long fewest = Long.MAX_VALUE;
            for (Step step : proof.steps()) {
                boolean early = 2L * known.size() <= cells().count();
                if (grade == Grade.EASY
                        ? early && !step.clues().isEmpty()
                        : step.technique().grade() == grade) {
                    fewest = Math.min(fewest, ways(puzzle, known, grade));
                }
                int chain = step.given().stream().mapToInt(chains::get).max().orElse(0)
                        + (step.technique().isBookkeeping() ? 0 : 1);
                step.concludes().forEach(mark -> chains.put(mark, chain));
                known.addAll(step.concludes());
            }

            assertThat(Survey.of(puzzle, Budget.UNLIMITED))
                    .isEqualTo(new Survey(
                            proof,
                            (int) speaking(puzzle, List.of(), Grade.MEDIUM),
                            (int) fewest,
                            chains.values().stream().max(Integer::compare).orElseThrow()));
        }
    }

    private static long ways(Puzzle puzzle, List<Mark> known, Grade grade) {
        Stream<Mark> open = cells().filter(cell -> !known.contains(cell) && !known.contains(cell.opposite()));
        return switch (grade) {
            case EASY -> speaking(puzzle, known, grade);
            case MEDIUM ->
                speaking(puzzle, known, grade)
                        + open.filter(cell -> shareNothing(cell, known)).count();
            case HARD ->
                Stream.of(List.of(0, 1), List.of(0, 2), List.of(1, 2))
                        .filter(block -> hasLockedSet(block.get(0), block.get(1), known))
                        .count();
            default -> open.filter(cell -> isRefuted(puzzle, known, cell)).count();
        };
    }

    /** A clue speaks if it is used before any mark that was passed along the grid could have helped it. */
    private static long speaking(Puzzle puzzle, List<Mark> known, Grade rung) {
        return puzzle.clues().stream()
                .filter(clue ->
                        Prover.deduce(puzzle.withClues(List.of(clue)), known, rung, Budget.UNLIMITED).steps().stream()
                                .limit(1)
                                .anyMatch(step -> !step.clues().isEmpty()))
                .count();
    }

    private static boolean shareNothing(Mark cell, List<Mark> known) {
        int third = CATEGORIES - cell.a().category() - cell.b().category();
        return (partners(cell.a(), third, known) & partners(cell.b(), third, known)) == 0;
    }

    private static boolean hasLockedSet(int from, int to, List<Mark> known) {
        return IntStream.range(1, 1 << SIZE).anyMatch(members -> {
            int[] taken = new int[2];
            for (int item = 0; item < SIZE; item++) {
                taken[members >> item & 1] |= partners(new Item(from, item), to, known);
            }
            return Integer.bitCount(taken[1]) == Integer.bitCount(members) && (taken[0] & taken[1]) != 0;
        });
    }

    // The supposed cell would itself be confirmed, were there no contradiction.
    private static boolean isRefuted(Puzzle puzzle, List<Mark> known, Mark supposed) {
        List<Clue> clues = new ArrayList<>(puzzle.clues());
        Stream.concat(known.stream(), Stream.of(supposed)).forEach(mark -> clues.add(mark.asClue()));
        return Prover.confirmable(puzzle.withClues(clues), Grade.HARD, Budget.UNLIMITED)
                .isEmpty();
    }

    private static int partners(Item item, int category, List<Mark> known) {
        return IntStream.range(0, SIZE)
                .filter(other -> !known.contains(new Mark(item, new Item(category, other), false)))
                .map(other -> 1 << other)
                .sum();
    }

    private static Stream<Mark> cells() {
        List<Item> items = IntStream.range(0, SIZE * CATEGORIES)
                .mapToObj(number -> new Item(number / SIZE, number % SIZE))
                .toList();
        return items.stream()
                .flatMap(a ->
                        items.stream().filter(b -> a.category() < b.category()).map(b -> new Mark(a, b, true)));
    }
}
