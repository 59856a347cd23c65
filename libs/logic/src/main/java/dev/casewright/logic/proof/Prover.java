package dev.casewright.logic.proof;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grades puzzles and proves them step by step, as a person with a pencil would. */
public final class Prover {
    private final List<Mark> known;
    private final RuleSet rules;
    private final Reasoner reasoner;
    private final Suppositions suppositions;

    private Prover(Puzzle puzzle, List<Mark> known, Budget budget) {
        Grid blank = Grid.of(puzzle);
        List<Integer> order = readingOrder(puzzle.clues());
        rules = RuleSet.of(
                puzzle.withClues(order.stream().map(puzzle.clues()::get).toList()), blank);
        this.known = known;
        reasoner = new Reasoner(new Sheet(puzzle), rules, new ClueSteps(blank, rules, order, budget));
        suppositions = new Suppositions(puzzle, rules, budget);
        for (Mark mark : known) {
            if (!reasoner.write(mark)) {
                throw new IllegalArgumentException("the known marks contradict each other");
            }
        }
    }

    /** The grade of a puzzle with one solution. It is the grade of its proof, and is quicker to find. */
    public static Grade grade(Puzzle puzzle, Budget budget) {
        return Ladder.grade(puzzle, budget);
    }

    /** The cells that the rungs up to {@code ceiling}, at most {@code expert}, confirm. Far quicker than a proof of them. */
    public static List<Mark> confirmable(Puzzle puzzle, Grade ceiling, Budget budget) {
        Grid grid = Grid.of(puzzle);
        List<Mark> confirmed = new ArrayList<>();
        boolean sound =
                Ladder.climb(new Propagator(grid, RuleSet.of(puzzle, grid), budget), ceiling, grid.everyCategory());
        for (int item = 0; sound && item < grid.items(); item++) {
            for (int category = grid.categoryOf(item) + 1; category < grid.categories(); category++) {
                int line = grid.line(item, category);
                if (Grid.isSingle(line)) {
                    confirmed.add(new Mark(grid.item(item), grid.item(grid.firstOf(category, line)), true));
                }
            }
        }
        return List.copyOf(confirmed);
    }

    /** The whole proof, which is finished if the puzzle has one solution. */
    public static Proof prove(Puzzle puzzle, Budget budget) {
        return deduce(puzzle, List.of(), Grade.TRIAL, budget);
    }

    /** All that follows from the clues and some true marks by the rungs up to {@code ceiling}. */
    public static Proof deduce(Puzzle puzzle, List<Mark> known, Grade ceiling, Budget budget) {
        return new Prover(puzzle, known, budget).deduce(ceiling);
    }

    static Prover atStart(Puzzle puzzle, Budget budget) {
        return new Prover(puzzle, List.of(), budget);
    }

    RuleSet rules() {
        return rules;
    }

    Proof deduce(Grade ceiling) {
        List<Step> steps = new ArrayList<>();
        for (Step step = next(ceiling); step != null; step = next(ceiling)) {
            if (!reasoner.take(step)) {
                return new Proof(steps, false);
            }
            steps.add(step);
        }
        return new Proof(steps, reasoner.sheet().openCells() == 0);
    }

    /** The next step for a player who has made these true marks. It supposes at most one cell. */
    public static Outlook look(Puzzle puzzle, List<Mark> known, Budget budget) {
        Prover prover = new Prover(puzzle, known, budget);
        Reasoner reasoner = prover.reasoner;
        for (Step step = reasoner.nextBookkeeping(); step != null; step = reasoner.nextBookkeeping()) {
            if (!reasoner.take(step)) {
                throw new IllegalArgumentException("the known marks contradict each other");
            }
        }
        return new Outlook(
                prover.next(Grade.EXPERT),
                reasoner.sheet().openCells(),
                reasoner.sheet().cells());
    }

    /**
     * Clues are tried in an order that comes from what they say. Were it the list's, a culprit who must be named late
     * would tend to be named in the last clues, and that would be a tell.
     */
    private static List<Integer> readingOrder(List<Clue> clues) {
        long[] keys = new long[clues.size()];
        for (int clue = 0; clue < keys.length; clue++) {
            int hash = clues.get(clue).op().label().hashCode();
            for (Item item : clues.get(clue).mentions()) {
                hash = Integer.rotateLeft((hash + Puzzle.MAX_ITEMS * item.category() + item.index()) * 0x9E3779B9, 15);
            }
            keys[clue] = (long) hash << Integer.SIZE | clue;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToObj(key -> (int) key).toList();
    }

    private @Nullable Step next(Grade ceiling) {
        Step step = reasoner.next(ceiling);
        if (step != null || ceiling.isAtMost(Grade.HARD) || reasoner.sheet().openCells() == 0) {
            return step;
        }
        step = suppositions.suppose(reasoner);
        return step != null || ceiling == Grade.EXPERT ? step : suppositions.guess(reasoner.sheet(), known);
    }
}
