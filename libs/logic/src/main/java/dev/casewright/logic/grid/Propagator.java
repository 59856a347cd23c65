package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Grade;
import java.util.Arrays;

/**
 * Applies the techniques of one rung until none has more to say, keeping no reasons. It works from a queue of changed
 * lines: each costs one pass over its open cells, and wakes the rules that read it.
 */
public final class Propagator {
    /** No rule was to blame. */
    static final int NO_SLOT = -1;

    private final Grid grid;
    private final RuleSet rules;
    private final Budget budget;
    private final long[] awake;
    private final boolean exact;
    private int work;
    private int failedSlot = NO_SLOT;
    private int failedLine;

    /** One that reasons exactly as the grades are defined. */
    public Propagator(Grid grid, RuleSet rules, Budget budget) {
        this(grid, rules, budget, true);
    }

    Propagator(Grid grid, RuleSet rules, Budget budget, boolean exact) {
        this.exact = exact;
        this.grid = grid;
        this.rules = rules;
        this.budget = budget;
        awake = rules.filledSlots();
    }

    public Grid grid() {
        return grid;
    }

    /** Goes back to a grid on which the rules had nothing more to say. */
    public void resume(Grid settled) {
        grid.reset(settled);
        Arrays.fill(awake, 0);
    }

    /** Goes to a grid that the rules have not seen. */
    public void restart(Grid start) {
        grid.reset(start);
        rules.addFilled(awake);
    }

    /** Has a new rule looked at. */
    public void wake(int slot) {
        awake[slot >> 6] |= 1L << slot;
    }

    /** Has the rules in this slot and all later ones looked at. */
    public void wakeFrom(int slot) {
        rules.addFilled(awake);
        Arrays.fill(awake, 0, slot >> 6, 0);
        awake[slot >> 6] &= -1L << slot;
    }

    /** Works out all that rungs up to {@code hard} can. False on a contradiction. */
    public boolean settle(Grade rung) {
        work = 0;
        boolean sound = settleLinesAndRules(rung != Grade.EASY);
        while (sound && !rung.isAtMost(Grade.MEDIUM) && LockedSet.applyAll(grid)) {
            sound = settleLinesAndRules(true);
        }
        budget.spend(work + grid.items);
        return sound;
    }

    /** How many lines and rules the last {@link #settle} looked at: a rough measure of how far it had to reason. */
    public int work() {
        return work;
    }

    /** The rule behind the last contradiction, or {@link #NO_SLOT}. */
    int failedSlot() {
        return failedSlot;
    }

    /** The line that ran out, where no rule was to blame. */
    int failedLine() {
        return failedLine;
    }

    private boolean settleLinesAndRules(boolean medium) {
        failedSlot = NO_SLOT;
        while (!grid.failed && runAwakeRules(medium)) {
            if (!followChangedItems(medium)) {
                return !grid.failed;
            }
            for (int word = 0; medium && word < awake.length; word++) {
                awake[word] &= rules.restless[word];
            }
        }
        return false;
    }

    private boolean runAwakeRules(boolean medium) {
        for (int word = 0; word < awake.length; word++) {
            long slots = awake[word];
            awake[word] = 0;
            for (; slots != 0; slots &= slots - 1) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(slots);
                Rule rule = rules.get(slot);
                if (medium && exact) {
                    rule.fit(grid, grid, true, budget);
                } else if (medium) {
                    rule.narrow(grid, grid, true);
                } else {
                    rule.readOff(grid, grid, true);
                }
                work++;
                budget.spend(rule.cost);
                if (grid.failed) {
                    failedSlot = slot;
                    return false;
                }
            }
        }
        return true;
    }

    /** One pass over the changed items. False if there were none, or on a contradiction. */
    private boolean followChangedItems(boolean medium) {
        boolean any = false;
        for (int word = 0; word < grid.words; word++) {
            for (long left = grid.changedItems[word]; left != 0; left &= left - 1) {
                int item = word * grid.itemsPerWord + Long.numberOfTrailingZeros(left);
                grid.changedItems[word] &= ~(left & -left);
                if (!followChangedLines(item, medium)) {
                    grid.failed = true;
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    private boolean followChangedLines(int item, boolean medium) {
        int changed = grid.changedLines[item];
        grid.changedLines[item] = 0;
        for (int left = changed; left != 0; left &= left - 1) {
            int category = Integer.numberOfTrailingZeros(left);
            int line = grid.line(item, category);
            work++;
            if (line == 0) {
                failedLine = Rule.lineId(item, category);
                return false;
            }
            rules.addReaders(item, category, awake);
            if (Grid.isSingle(line)) {
                shareMarks(item, grid.firstOf(category, line));
            } else if (medium && grid.categories > 2) {
                keepReachable(item, category, line);
            }
        }
        // From medium up, keepReachable passes new marks on to an item's partners by itself.
        return medium || shareWithPartners(item);
    }

    private boolean shareWithPartners(int item) {
        for (int category = 0; category < grid.categories; category++) {
            int line = grid.line(item, category);
            if (line == 0) {
                return false;
            }
            if (Grid.isSingle(line)) {
                shareMarks(item, grid.firstOf(category, line));
            }
        }
        return true;
    }

    /** Two items in one row have the same cells. This also clears the row and column of their own cell. */
    private void shareMarks(int item, int partner) {
        for (int word = 0; word < grid.words; word++) {
            long mine = grid.cells[word * grid.items + item];
            long theirs = grid.cells[word * grid.items + partner];
            if ((mine & ~theirs) != 0) {
                grid.strike(item, word, mine & ~theirs);
            }
            if ((theirs & ~mine) != 0) {
                grid.strike(partner, word, theirs & ~mine);
            }
        }
    }

    /** An item can only go with what one of its possible partners in this category can go with. */
    private void keepReachable(int item, int category, int line) {
        for (int word = 0; word < grid.words; word++) {
            int partners = word * grid.items + category * grid.size;
            long unreachable = grid.cells[word * grid.items + item];
            for (int left = line; left != 0; left &= left - 1) {
                unreachable &= ~grid.cells[partners + Integer.numberOfTrailingZeros(left)];
            }
            if (unreachable != 0) {
                grid.strike(item, word, unreachable);
            }
        }
    }
}
