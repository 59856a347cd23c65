package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;

/** Holds when another rule fails. */
final class NegatedRule extends Rule {
    private final Rule inner;

    NegatedRule(Rule inner) {
        super(inner.lines, inner.cost);
        this.inner = inner;
    }

    @Override
    int truth(Grid grid) {
        return flip(inner.truth(grid));
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        return flip(inner.outcomes(grid, item, category));
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        inner.readOff(grid, marker, !wanted);
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        inner.narrow(grid, marker, !wanted);
    }

    @Override
    public void fit(Grid grid, Marker marker, boolean wanted, Budget budget) {
        inner.fit(grid, marker, !wanted, budget);
    }

    @Override
    boolean narrowsOnce(boolean wanted) {
        return inner.narrowsOnce(!wanted);
    }

    @Override
    public Rule negated() {
        return inner;
    }
}
