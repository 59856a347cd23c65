package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;
import java.util.Arrays;

/**
 * Exact arc consistency for a compound: tries the items that it names on open cells, no two on one partner, and keeps
 * the cells that some placement uses. Exponential in the lines named, so it is only used on small clues.
 */
final class Placements {
    /** Six cells' worth, which is as much as a person can place in their head. */
    static final int MOST_LINES = 12;

    private final Rule rule;
    private final boolean wanted;
    private final Budget budget;
    private final Grid[] trials;
    private final int[] used;

    private Placements(Rule rule, boolean wanted, Grid grid, Budget budget) {
        this.rule = rule;
        this.wanted = wanted;
        this.budget = budget;
        trials = new Grid[rule.lineCount() + 1];
        Arrays.setAll(trials, depth -> grid.copy());
        used = new int[rule.lineCount()];
    }

    static void keepUsedCells(Rule rule, boolean wanted, Grid grid, Marker marker, Budget budget) {
        Placements placements = new Placements(rule, wanted, grid, budget);
        for (int position = 0; position < rule.lineCount(); position++) {
            int item = rule.lineItem(position);
            int category = rule.lineCategory(position);
            for (int left = grid.line(item, category); left != 0; left &= left - 1) {
                if ((placements.used[position] & left & -left) == 0) {
                    placements.trials[0].reset(grid);
                    placements.trials[0].confirm(item, grid.firstOf(category, left));
                    placements.placeFrom(0);
                }
            }
        }
        for (int position = 0; position < rule.lineCount(); position++) {
            marker.keep(rule.lineItem(position), rule.lineCategory(position), placements.used[position]);
        }
    }

    private boolean placeFrom(int position) {
        Grid grid = trials[position];
        budget.spend(rule.cost);
        if (Rule.side(rule.truth(grid), wanted) == 0) {
            return false;
        }
        if (position == used.length) {
            Arrays.setAll(used, i -> used[i] | grid.line(rule.lineItem(i), rule.lineCategory(i)));
            return true;
        }
        int item = rule.lineItem(position);
        int category = rule.lineCategory(position);
        for (int left = grid.line(item, category); left != 0; left &= left - 1) {
            trials[position + 1].reset(grid);
            trials[position + 1].confirm(item, grid.firstOf(category, left));
            if (placeFrom(position + 1)) {
                return true;
            }
        }
        return false;
    }
}
