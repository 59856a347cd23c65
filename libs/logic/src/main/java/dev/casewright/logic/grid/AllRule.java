package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;

/** Every part holds. Negated, it is "at least one fails", from which the other plain compounds are made. */
final class AllRule extends CompoundRule {
    AllRule(Rule... parts) {
        super(parts);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        int hold = CAN_HOLD;
        int fail = 0;
        for (Rule part : parts) {
            int outcomes = outcomesOf(part, grid, item, category);
            hold &= outcomes;
            fail |= outcomes & CAN_FAIL;
        }
        return hold | fail;
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        if (wanted) {
            for (Rule part : parts) {
                part.readOff(grid, marker, true);
            }
            return;
        }
        Rule lastHope = null;
        for (Rule part : parts) {
            if (!part.isSure(grid)) {
                if (lastHope != null) {
                    return;
                }
                lastHope = part;
            }
        }
        if (lastHope == null) {
            marker.fail();
        } else {
            lastHope.readOff(grid, marker, false);
        }
    }

    // Parts that must all hold are as many separate clues.
    @Override
    public void fit(Grid grid, Marker marker, boolean wanted, Budget budget) {
        if (wanted) {
            for (Rule part : parts) {
                part.fit(grid, marker, true, budget);
            }
        } else {
            super.fit(grid, marker, false, budget);
        }
    }

    @Override
    boolean narrowsOnce(boolean wanted) {
        for (Rule part : parts) {
            if (!wanted || !part.narrowsOnce(true)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        if (wanted) {
            for (Rule part : parts) {
                part.narrow(grid, marker, true);
            }
        } else {
            super.narrow(grid, marker, false);
        }
    }
}
