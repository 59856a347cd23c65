package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleCompiler;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.proof.Grade;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.logic.search.Budget;
import java.util.List;

/**
 * Builds a puzzle's clues in the order in which a player could use them. Each clue must let the grade's rung mark
 * something new and leave no clue spare, so the puzzle is unique and minimal as soon as the grid is full. Large grids
 * are built a category at a time, which keeps a dead end near its cause.
 */
final class ClueBuilder {
    private static final int DRAWS_PER_OPERATOR = 6;
    private static final int OPERATORS_PER_CLUE = 40;
    private static final int REFUSALS_PER_CLUE = 6;
    private static final int DEAD_ENDS_PER_LAYER = 20;

    private final Dice dice;
    private final Grid blank;
    private final Grid known;
    private final RuleCompiler compiler;
    private final Propagator player;
    private final NeededClues needed;
    private final ClueSource source;
    private final OperatorMix mix;
    private final Progress progress;
    private final int capacity;

    ClueBuilder(Puzzle cast, PuzzleSpec spec, Solution solution, Dice dice) {
        this.dice = dice;
        blank = Grid.of(cast);
        known = blank.copy();
        Grid truth = blank.copy();
        truth.fill(solution);
        capacity = 3 * blank.items();
        RuleSet rules = new RuleSet(blank, capacity);
        compiler = new RuleCompiler(cast);
        player = new Propagator(known, rules, Budget.UNLIMITED);
        needed = new NeededClues(blank, truth, rules);
        source = new ClueSource(cast, spec, truth, known, dice);
        mix = new OperatorMix(spec);
        progress = new Progress(known);
    }

    List<Clue> clues() {
        return needed.clues();
    }

    /** What a rung makes of the clues so far. The grid lasts until the next call. */
    Grid solvedBy(Grade rung, int scope) {
        player.restart(blank);
        Ladder.climb(player, rung, scope);
        return known;
    }

    /** Adds clues until the rung finishes the grid among these categories. False if it keeps meeting dead ends. */
    boolean complete(int scope, Grade rung) {
        int kept = clues().size();
        needed.widenTo(scope);
        solvedBy(rung, scope);
        for (int deadEnds = 0; !known.isFinished(scope); ) {
            source.aim(scope);
            if (addClue(rung)) {
                player.wake(clues().size() - 1);
                Ladder.climb(player, rung, scope);
            } else if (++deadEnds > DEAD_ENDS_PER_LAYER) {
                dropTo(kept);
                return false;
            } else {
                dropTo(Math.max(kept, clues().size() - 1 - dice.below(1 + deadEnds)));
                solvedBy(rung, scope);
            }
        }
        return true;
    }

    void dropTo(int count) {
        while (clues().size() > count) {
            mix.count(needed.removeLast().op(), -1);
        }
    }

    private boolean addClue(Grade rung) {
        int refusals = 0;
        for (int tries = 0;
                tries < OPERATORS_PER_CLUE && refusals < REFUSALS_PER_CLUE && clues().size() < capacity;
                tries++) {
            Op op = mix.next(dice);
            for (int draws = 0; draws < DRAWS_PER_OPERATOR; draws++) {
                Clue clue = source.draw(op);
                Rule rule = clue == null ? null : compiler.compile(clue);
                if (clue != null && rule != null && progress.isMadeBy(rule, rung)) {
                    if (needed.tryAdd(clue, rule)) {
                        mix.count(op, 1);
                        return true;
                    }
                    refusals++;
                    break;
                }
            }
        }
        return false;
    }
}
