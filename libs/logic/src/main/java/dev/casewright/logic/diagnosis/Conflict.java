package dev.casewright.logic.diagnosis;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds clues that can't all hold, by Junker's QuickXplain: k clues among n take about 2k log(n/k) searches. */
public final class Conflict {
    private final Puzzle puzzle;
    private final Budget budget;

    private Conflict(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
    }

    /** For a puzzle with no solution: the positions of clues that have none, but have one without any one of them. */
    public static List<Integer> in(Puzzle puzzle, Budget budget) {
        // The method favours the front of the list, and plain clues are the easiest to search and to check by eye.
        int[] intricacy = puzzle.clues().stream().mapToInt(Conflict::intricacy).toArray();
        List<Integer> plainestFirst = IntStream.range(0, intricacy.length)
                .boxed()
                .sorted(Comparator.comparingInt(clue -> intricacy[clue]))
                .toList();
        return new Conflict(puzzle, budget)
                .needed(List.of(), false, plainestFirst).stream().sorted().toList();
    }

    /** Which candidates must join the kept clues to leave no solution, given that all of them together leave none. */
    private List<Integer> needed(List<Integer> kept, boolean keptHasGrown, List<Integer> candidates) {
        if (keptHasGrown && !canHold(kept)) {
            return List.of();
        }
        if (candidates.size() <= 1) {
            return candidates;
        }
        List<Integer> front = candidates.subList(0, candidates.size() / 2);
        List<Integer> fromBack = needed(both(kept, front), true, candidates.subList(front.size(), candidates.size()));
        return both(needed(both(kept, fromBack), !fromBack.isEmpty(), front), fromBack);
    }

    private boolean canHold(List<Integer> positions) {
        List<Clue> clues = positions.stream().map(puzzle.clues()::get).toList();
        return !Searches.solutions(puzzle, clues, 1, budget).isEmpty();
    }

    private static int intricacy(Clue clue) {
        return clue.op() == Op.IS
                ? 0
                : clue.op() == Op.NOT ? 1 : 1 + clue.mentions().size();
    }

    private static List<Integer> both(List<Integer> some, List<Integer> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}
