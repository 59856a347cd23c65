package dev.casewright.logic.proof;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.LockedSet;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;

/**
 * A proof, and how much choice a player has along it.
 *
 * @param openings the clues that each put a mark on the empty grid
 * @param bottleneck the fewest ways forward at any point where the proof needs its highest rung. A way is a clue with
 *     something new to say, two items with no item in common, a block with a locked set, or a cell that can be refuted.
 *     There is none where only nested guesses get on. Every easy proof ends with one clue left, so there it is the
 *     points at which a clue is read while half the grid or more is open.
 * @param longestChain the most steps, bookkeeping aside, of which each rests on the one before
 */
public record Survey(Proof proof, int openings, int bottleneck, int longestChain) {

    /** The puzzle must have exactly one solution. */
    public static Survey of(Puzzle puzzle, Budget budget) {
        Prover prover = Prover.atStart(puzzle, budget);
        Proof proof = prover.deduce(Grade.TRIAL);
        Grade grade = proof.grade();
        Walk walk = new Walk(puzzle, prover.rules(), budget);
        int openings = walk.speakingClues(Grade.MEDIUM, Integer.MAX_VALUE);
        int fewest = Integer.MAX_VALUE;
        int longest = 0;
        for (Step step : proof.steps()) {
            boolean crux = grade == Grade.EASY
                    ? step.technique() == Technique.READ_OFF && walk.isHalfOpen()
                    : step.technique().grade() == grade;
            if (crux && fewest > 1) {
                fewest = Math.min(fewest, walk.ways(grade, fewest));
            }
            longest = Math.max(longest, walk.take(step));
        }
        return new Survey(proof, openings, fewest == Integer.MAX_VALUE ? 0 : fewest, longest);
    }

    /** Makes a proof's marks again on a fresh sheet. Counting stops at {@code enough}, as only a minimum is wanted. */
    private static final class Walk {
        private final Sheet sheet;
        private final Grid grid;
        private final RuleSet rules;
        private final int clues;
        private final Budget budget;

        /** The length of the longest chain behind each mark, by the time at which it was made. */
        private final int[] chains;

        Walk(Puzzle puzzle, RuleSet rules, Budget budget) {
            sheet = new Sheet(puzzle);
            grid = sheet.grid();
            this.rules = rules;
            clues = puzzle.clues().size();
            this.budget = budget;
            chains = new int[sheet.cells() + 1];
        }

        /** The length of the longest chain that ends in this step. */
        int take(Step step) {
            int chain = 0;
            for (Mark mark : step.given()) {
                chain = Math.max(chain, chains[sheet.timeOf(mark)]);
            }
            chain += step.technique().isBookkeeping() ? 0 : 1;
            for (Mark mark : step.concludes()) {
                if (!sheet.has(mark)) {
                    sheet.write(mark);
                    chains[sheet.timeOf(mark)] = chain;
                }
            }
            return chain;
        }

        boolean isHalfOpen() {
            return 2 * sheet.openCells() >= sheet.cells();
        }

        int ways(Grade rung, int enough) {
            return switch (rung) {
                case EASY -> speakingClues(rung, enough);
                case MEDIUM -> {
                    int speaking = speakingClues(rung, enough);
                    // Two items need a third category in which to have nothing in common.
                    yield speaking + (grid.categories() > 2 ? cells(this::haveNoCommonItem, enough - speaking) : 0);
                }
                case HARD -> lockedBlocks();
                case EXPERT -> {
                    Propagator propagator = new Propagator(grid.copy(), rules, budget);
                    yield cells((item, other) -> Ladder.isRefuted(propagator, grid, item, other), enough);
                }
                case TRIAL -> 0;
            };
        }

        int speakingClues(Grade rung, int enough) {
            int speaking = 0;
            for (int slot = 0; slot < clues && speaking < enough; slot++) {
                Rule rule = rules.get(slot);
                Findings findings = new Findings(sheet);
                budget.spend(rule.cost());
                rule.readOff(grid, findings, true);
                if (findings.marks().isEmpty() && rung != Grade.EASY) {
                    rule.fit(grid, findings, true, budget);
                }
                speaking += findings.marks().isEmpty() ? 0 : 1;
            }
            return speaking;
        }

        private boolean haveNoCommonItem(int item, int other) {
            for (int third = 0; third < grid.categories(); third++) {
                if ((grid.line(item, third) & grid.line(other, third)) == 0) {
                    return grid.isPossible(item, other);
                }
            }
            return false;
        }

        // A locked set read down a block is another read across it, so a block counts once.
        private int lockedBlocks() {
            int blocks = 0;
            for (int from = 0; from < grid.categories(); from++) {
                for (int to = from + 1; to < grid.categories(); to++) {
                    blocks += LockedSet.find(grid, from, to) != null || LockedSet.find(grid, to, from) != null ? 1 : 0;
                }
            }
            return blocks;
        }

        private int cells(CellTest test, int enough) {
            int found = 0;
            for (int item = 0; item < grid.items() && found < enough; item++) {
                for (int other = (grid.categoryOf(item) + 1) * grid.size(); other < grid.items(); other++) {
                    found += test.holds(item, other) ? 1 : 0;
                }
            }
            return found;
        }
    }

    private interface CellTest {
        boolean holds(int item, int other);
    }
}
