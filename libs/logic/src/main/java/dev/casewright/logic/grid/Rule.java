package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;

/**
 * A clue, or a part of one, compiled for the grid. The solver, the grades and the proofs all reason through these
 * methods, so they can't disagree. Each deduces no less from a fuller grid, which is why no grade depends on order.
 */
public abstract class Rule {
    static final int CAN_HOLD = 0xFFFF;
    static final int CAN_FAIL = CAN_HOLD << 16;
    static final int OPEN = CAN_HOLD | CAN_FAIL;

    /** The lines that it reads, each as {@code item << 4 | category}. */
    final int[] lines;

    /** Roughly the work of one call, for the time budget. */
    final int cost;

    Rule(int[] lines, int cost) {
        this.lines = lines;
        this.cost = cost;
    }

    static int lineId(int item, int category) {
        return item << 4 | category;
    }

    /** Swaps holding and failing. */
    static int flip(int outcomes) {
        return Integer.rotateLeft(outcomes, 16);
    }

    /** The half of some outcomes that is about the wanted truth value. */
    static int side(int outcomes, boolean wanted) {
        return wanted ? outcomes & CAN_HOLD : outcomes >>> 16;
    }

    /** {@link #CAN_HOLD}, {@link #CAN_FAIL} or both, as the grid stands. */
    abstract int truth(Grid grid);

    /** For each cell of a line, whether it could still hold (low half) and fail (high half) with that cell confirmed. */
    abstract int outcomes(Grid grid, int item, int category);

    /** The {@code easy} rung: marks what making it true, or false, says outright. */
    public abstract void readOff(Grid grid, Marker marker, boolean wanted);

    /** The {@code medium} rung: rules out each cell with which it can't be true, or false, however its items are placed. */
    public void fit(Grid grid, Marker marker, boolean wanted, Budget budget) {
        narrow(grid, marker, wanted);
    }

    /** All of {@link #readOff} and as much of {@link #fit} as is cheap, which is what a search wants. */
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        for (int line : lines) {
            marker.keep(line >> 4, line & 15, side(outcomes(grid, line >> 4, line & 15), wanted));
        }
    }

    /** Whether one {@link #narrow} leaves it nothing more to say, however the grid goes on, so that it needn't be woken. */
    boolean narrowsOnce(boolean wanted) {
        return false;
    }

    public Rule negated() {
        return new NegatedRule(this);
    }

    /** Whether it is true however the open cells turn out, judging each part on its own. */
    public final boolean isSure(Grid grid) {
        return truth(grid) == CAN_HOLD;
    }

    public final int cost() {
        return cost;
    }

    public final int lineCount() {
        return lines.length;
    }

    public final int lineItem(int position) {
        return lines[position] >> 4;
    }

    public final int lineCategory(int position) {
        return lines[position] & 15;
    }
}
