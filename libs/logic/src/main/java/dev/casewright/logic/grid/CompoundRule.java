package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;
import java.util.Arrays;

/** A rule made of others, which it judges one at a time by three-valued logic. */
abstract class CompoundRule extends Rule {
    final Rule[] parts;

    CompoundRule(Rule[] parts) {
        this(parts, linesOf(parts));
    }

    private CompoundRule(Rule[] parts, int[] lines) {
        super(lines, costOf(parts, lines.length));
        this.parts = parts;
    }

    /** Stands for no line, so that {@link #outcomes} gives the plain truth. */
    static final int NO_LINE = -1;

    static int outcomesOf(Rule part, Grid grid, int item, int category) {
        return item == NO_LINE ? part.truth(grid) : part.outcomes(grid, item, category);
    }

    @Override
    final int truth(Grid grid) {
        return outcomes(grid, NO_LINE, NO_LINE);
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        // A clue that is already true says nothing, and one look is much cheaper than a look for each line.
        if (side(truth(grid), !wanted) != 0) {
            super.narrow(grid, marker, wanted);
        }
    }

    @Override
    public void fit(Grid grid, Marker marker, boolean wanted, Budget budget) {
        narrow(grid, marker, wanted);
        if (lines.length <= Placements.MOST_LINES) {
            Placements.keepUsedCells(this, wanted, grid, marker, budget);
        }
    }

    private static int[] linesOf(Rule[] parts) {
        int count = 0;
        for (Rule part : parts) {
            count += part.lines.length;
        }
        int[] all = new int[count];
        for (Rule part : parts) {
            count -= part.lines.length;
            System.arraycopy(part.lines, 0, all, count, part.lines.length);
        }
        Arrays.sort(all);
        for (int line : all) {
            if (count == 0 || all[count - 1] != line) {
                all[count++] = line;
            }
        }
        return Arrays.copyOf(all, count);
    }

    private static int costOf(Rule[] parts, int lines) {
        long cost = (long) parts.length * lines;
        for (Rule part : parts) {
            cost += part.cost;
        }
        return (int) Math.min(cost, 1 << 20);
    }
}
