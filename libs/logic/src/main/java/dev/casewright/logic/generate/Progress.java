package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Marker;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.puzzle.Grade;

/** Tells whether a rule would mark anything new on the player's grid. */
final class Progress implements Marker {
    private final Grid grid;
    private boolean made;

    Progress(Grid grid) {
        this.grid = grid;
    }

    /** For {@code expert} any clue that isn't spent will do: it may say nothing until a cell is supposed. */
    boolean isMadeBy(Rule rule, Grade rung) {
        made = false;
        switch (rung) {
            case EASY -> rule.readOff(grid, this, true);
            case MEDIUM, HARD -> rule.fit(grid, this, true, Budget.UNLIMITED);
            case EXPERT, TRIAL -> made = !rule.isSure(grid);
        }
        return made;
    }

    @Override
    public void keep(int item, int category, int allowed) {
        made |= (grid.line(item, category) & ~allowed) != 0;
    }

    @Override
    public void confirm(int item, int other) {
        keep(item, grid.categoryOf(other), grid.bitOf(other));
    }

    @Override
    public void fail() {
        throw new IllegalStateException("a clue that was drawn as true can't hold");
    }
}
