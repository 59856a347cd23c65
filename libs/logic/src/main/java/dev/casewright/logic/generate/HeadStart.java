package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Grade;

/**
 * Keeps the player ahead of one on the rung below. Once a harder technique has told them something, most clues would let
 * the other catch up: without this check, fewer than one draft in a hundred stays {@code hard}.
 */
final class HeadStart {
    private final Grid behind;
    private final Grid before;
    private final Propagator other;
    private final Grade rungBelow;
    private boolean open;

    HeadStart(Grid start, RuleSet rules, Grade rungBelow) {
        this.rungBelow = rungBelow;
        behind = start.copy();
        before = start.copy();
        other = new Propagator(behind, rules, Budget.UNLIMITED);
    }

    void restart(Grid start) {
        other.resume(start);
        open = false;
    }

    /** Shows a new rule to the other player, unless it is optional and would cost a lead that had been gained. */
    boolean survives(int slot, Grid ahead, boolean optional) {
        before.reset(behind);
        other.wake(slot);
        other.settle(rungBelow);
        boolean leads = behind.possibleCells() > ahead.possibleCells();
        if (open && !leads && optional) {
            other.resume(before);
            return false;
        }
        open = leads;
        return true;
    }
}
