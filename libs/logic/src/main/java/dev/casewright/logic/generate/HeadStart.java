package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Grade;

/**
 * Keeps a {@code hard} player ahead of a {@code medium} one. Once a locked set has told them something, most clues would
 * let the other catch up, and without this check fewer than one draft in a hundred would stay hard.
 */
final class HeadStart {
    private final Grid behind;
    private final Grid before;
    private final Propagator medium;
    private boolean open;

    HeadStart(Grid start, RuleSet rules) {
        behind = start.copy();
        before = start.copy();
        medium = new Propagator(behind, rules, Budget.UNLIMITED);
    }

    void restart(Grid start) {
        medium.resume(start);
        open = false;
    }

    /** Shows a new rule to the other player, unless it is optional and would cost a lead that had been gained. */
    boolean survives(int slot, Grid ahead, boolean optional) {
        before.reset(behind);
        medium.wake(slot);
        medium.settle(Grade.MEDIUM);
        boolean leads = behind.possibleCells() > ahead.possibleCells();
        if (open && !leads && optional) {
            medium.resume(before);
            return false;
        }
        open = leads;
        return true;
    }
}
