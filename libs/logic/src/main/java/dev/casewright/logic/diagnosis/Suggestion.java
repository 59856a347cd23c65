package dev.casewright.logic.diagnosis;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds clues that would leave a puzzle only one of its solutions. */
public final class Suggestion {
    /** How many solutions are weighed in choosing each clue. */
    private static final int SAMPLE = 64;

    private final Puzzle puzzle;
    private final Solution wanted;
    private final Budget budget;

    private Suggestion(Puzzle puzzle, Solution wanted, Budget budget) {
        this.puzzle = puzzle;
        this.wanted = wanted;
        this.budget = budget;
    }

    /** Clues that are true of {@code wanted}, a solution of the puzzle, and rule out all others. Each is needed. */
    public static List<Clue> toLeaveOnly(Solution wanted, Puzzle puzzle, Budget budget) {
        return new Suggestion(puzzle, wanted, budget).find();
    }

    private List<Clue> find() {
        List<Clue> added = new ArrayList<>();
        for (List<Solution> left = solutions(added, SAMPLE); left.size() > 1; left = solutions(added, SAMPLE)) {
            added.add(sharpest(left));
        }
        // Later clues may have made an earlier one spare. Only a solution that breaks it shows otherwise.
        for (int i = added.size() - 2; i >= 0; i--) {
            Clue.Is clue = (Clue.Is) added.get(i);
            added.set(i, new Clue.Not(clue.a(), clue.b()));
            if (solutions(added, 1).isEmpty()) {
                added.remove(i);
            } else {
                added.set(i, clue);
            }
        }
        return List.copyOf(added);
    }

    /** The pairing in the wanted solution that the fewest of these share. */
    private Clue sharpest(List<Solution> solutions) {
        Clue best = new Clue.Is(wanted.itemIn(0, 0), wanted.itemIn(0, 1));
        int fewest = Integer.MAX_VALUE;
        for (int category = 0; category < puzzle.categories().size(); category++) {
            for (Item a : puzzle.itemsOf(category)) {
                for (int later = category + 1; later < puzzle.categories().size(); later++) {
                    Item b = wanted.partnerOf(a, later);
                    int sharing = 0;
                    for (Solution solution : solutions) {
                        sharing += solution.rowOf(a) == solution.rowOf(b) ? 1 : 0;
                    }
                    if (sharing < fewest) {
                        fewest = sharing;
                        best = new Clue.Is(a, b);
                    }
                }
            }
        }
        return best;
    }

    private List<Solution> solutions(List<Clue> added, int limit) {
        List<Clue> clues =
                Stream.concat(added.stream(), puzzle.clues().stream()).toList();
        return Searches.solutions(puzzle, clues, limit, budget);
    }
}
