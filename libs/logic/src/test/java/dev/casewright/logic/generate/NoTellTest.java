package dev.casewright.logic.generate;

import static dev.casewright.logic.generate.PuzzleGeneratorTest.generate;
import static dev.casewright.logic.generate.PuzzleGeneratorTest.spec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NoTellTest {
    private static final int CASES = 2_000;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'liar': true}",
                "{'size': 5, 'categories': 4}",
                "{'size': 6, 'categories': 2, 'grade': 'easy'}"
            })
    void guessingDoesNoBetterThanChanceAndNoOperatorCrowdsOutTheRest(String options) {
        PuzzleSpec spec = spec(options);
        int last = spec.size() - 1;
        Map<String, Double> hits = new TreeMap<>();
        Map<Op, Integer> operators = new EnumMap<>(Op.class);
        for (int seed = 0; seed < CASES; seed++) {
            GeneratedPuzzle drawn = generate(spec, seed);
            Puzzle puzzle = drawn.puzzle();
            int culprit = drawn.solution().rowOf(puzzle.culprit());
            List<Integer> named = puzzle.clues().stream()
                    .flatMap(clue -> clue.mentions().stream())
                    .filter(item -> item.category() == 0)
                    .map(Item::index)
                    .toList();
            List<Integer> counts = IntStream.rangeClosed(0, last)
                    .mapToObj(suspect -> Collections.frequency(named, suspect))
                    .toList();
            int most = Collections.max(counts);
            int least = Collections.min(counts);

            hits.merge("first listed", culprit == 0 ? 1.0 : 0, Double::sum);
            hits.merge("last listed", culprit == last ? 1.0 : 0, Double::sum);
            hits.merge("first named", !named.isEmpty() && named.get(0) == culprit ? 1.0 : 0, Double::sum);
            hits.merge("last named", !named.isEmpty() && named.get(named.size() - 1) == culprit ? 1.0 : 0, Double::sum);
            hits.merge(
                    "most named",
                    counts.get(culprit) == most ? 1.0 / Collections.frequency(counts, most) : 0,
                    Double::sum);
            hits.merge(
                    "least named",
                    counts.get(culprit) == least ? 1.0 / Collections.frequency(counts, least) : 0,
                    Double::sum);
            if (spec.liar()) {
                hits.merge("swears a denial", chanceAmongDeniers(puzzle, culprit), Double::sum);
            }
            puzzle.clues().stream()
                    .filter(clue -> !spec.liar() || Statement.of(puzzle, clue).isEmpty())
                    .forEach(clue -> operators.merge(clue.op(), 1, Integer::sum));
        }

        // Both ways: a suspect who is seldom guilty would be a tell too.
        double chance = 1.0 / spec.size();
        double deviation = Math.sqrt(chance * (1 - chance) / CASES);
        assertThat(hits)
                .allSatisfy((guess, count) ->
                        assertThat(count / CASES).as(guess).isBetween(chance - 3 * deviation, chance + 3 * deviation));
        int clues = operators.values().stream().mapToInt(Integer::intValue).sum();
        assertThat(operators.values())
                .allMatch(count -> count <= 0.35 * clues)
                .filteredOn(count -> count >= 0.02 * clues)
                .hasSizeGreaterThanOrEqualTo(8);
    }

    private static double chanceAmongDeniers(Puzzle puzzle, int culprit) {
        List<Integer> deniers = puzzle.clues().stream()
                .flatMap(clue -> Statement.of(puzzle, clue).stream())
                .filter(statement -> statement.claim().op() == Op.NOT)
                .map(statement -> statement.speaker().index())
                .toList();
        return deniers.isEmpty() ? 1.0 / puzzle.size() : deniers.contains(culprit) ? 1.0 / deniers.size() : 0;
    }
}
