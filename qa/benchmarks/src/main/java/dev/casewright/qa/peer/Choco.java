package dev.casewright.qa.peer;

import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.ArrayList;
import java.util.List;

/**
 * One way to use Choco.
 *
 * @param anchored whether rows are numbered by the category that most clues look into, and not by the first
 * @param channelled whether look-ups go through inverse variables, which give the item in each row
 * @param tables whether ordering clues are tables like the attribute clues, and not arithmetic
 * @param allDifferent Choco's name for the strength of that constraint
 */
public record Choco(boolean anchored, boolean channelled, boolean tables, String allDifferent, Branching branching)
        implements Peer {
    public static final Choco BEST = new Choco(true, false, false, "DEFAULT", Branching.WEIGHTED_DEGREE);

    /** The best, and each way of differing from it in one respect. */
    public static List<Choco> trials() {
        List<Choco> all = new ArrayList<>(List.of(BEST));
        all.add(new Choco(!BEST.anchored, BEST.channelled, BEST.tables, BEST.allDifferent, BEST.branching));
        all.add(new Choco(BEST.anchored, !BEST.channelled, BEST.tables, BEST.allDifferent, BEST.branching));
        all.add(new Choco(BEST.anchored, BEST.channelled, !BEST.tables, BEST.allDifferent, BEST.branching));
        for (String strength : List.of("NEQS", "FC", "BC", "AC", "DEFAULT")) {
            all.add(new Choco(BEST.anchored, BEST.channelled, BEST.tables, strength, BEST.branching));
        }
        for (Branching other : Branching.values()) {
            all.add(new Choco(BEST.anchored, BEST.channelled, BEST.tables, BEST.allDifferent, other));
        }
        return all.stream().distinct().toList();
    }

    @Override
    public List<Solution> twoSolutions(Puzzle puzzle) {
        ChocoModel model = new ChocoModel(puzzle, this, anchored ? Comparison.busiestCategory(puzzle) : 0, ~0);
        puzzle.clues().forEach(model::require);
        return model.solutions(2);
    }

    /** How the next variable is chosen. */
    public enum Branching {
        SMALLEST_DOMAIN,
        LAST_CONFLICT,
        WEIGHTED_DEGREE,
        DEFAULT
    }
}
