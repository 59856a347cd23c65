package dev.casewright.logic.grid;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.puzzle.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search over the grid, propagating at each node. It branches on the line with the fewest open cells for
 * its share of past contradictions (dom/wdeg). A depth's saved grid is allocated once and reused.
 */
public final class Search {
    /** After this many contradictions, locked sets earn their cost: without them a pigeonhole takes factorial time. */
    private static final int FAILURES_BEFORE_SETS = 16;

    private static final int FINISHED = -1;

    private final RuleSet rules;
    private final Grid grid;
    private final Propagator propagator;
    private final List<Grid> saved = new ArrayList<>();
    private final int[] blame;
    private int scope;
    private int failures;
    private @Nullable Grid guide;

    public Search(Grid shape, RuleSet rules, Budget budget) {
        this.rules = rules;
        grid = shape.copy();
        propagator = new Propagator(grid, rules, budget, false);
        blame = new int[grid.items << 4];
        scope = grid.everyCategory();
    }

    /** Leaves the categories outside a bit mask open. No rule may name them. */
    public void limitTo(int categories) {
        scope = categories;
    }

    /** Shows solutions that extend {@code start} to the visitor, which must copy what it keeps, until it returns true. */
    public boolean visit(Grid start, Predicate<Grid> isEnough) {
        guide = null;
        return run(start, isEnough);
    }

    /** A solution that extends {@code start}, trying first the cells that {@code near} has, or null. It lasts until the next search. */
    public @Nullable Grid findOne(Grid start, @Nullable Grid near) {
        guide = near;
        return run(start, solution -> true) ? grid : null;
    }

    private boolean run(Grid start, Predicate<Grid> isEnough) {
        failures = 0;
        propagator.restart(start);
        return descend(0, isEnough);
    }

    private boolean descend(int depth, Predicate<Grid> isEnough) {
        while (propagator.settle(failures < FAILURES_BEFORE_SETS ? Grade.MEDIUM : Grade.HARD)) {
            int line = chooseLine();
            if (line == FINISHED) {
                return isEnough.test(grid);
            }
            int item = line >> 4;
            int partner = choosePartner(item, line & 15);
            if (depth == saved.size()) {
                saved.add(grid.copy());
            } else {
                saved.get(depth).reset(grid);
            }
            grid.confirm(item, partner);
            if (descend(depth + 1, isEnough)) {
                return true;
            }
            propagator.resume(saved.get(depth));
            grid.ruleOut(item, partner);
        }
        recordFailure();
        return false;
    }

    private int chooseLine() {
        int best = FINISHED;
        long bestOpen = 1;
        long bestWeight = 0;
        for (int from = scope; from != 0; from &= from - 1) {
            int own = Integer.numberOfTrailingZeros(from);
            for (int to = scope & ~(1 << own); to != 0; to &= to - 1) {
                int category = Integer.numberOfTrailingZeros(to);
                for (int item = own * grid.size; item < (own + 1) * grid.size; item++) {
                    int open = Integer.bitCount(grid.line(item, category));
                    long weight = 1L + blame[Rule.lineId(item, category)];
                    if (open > 1 && weight * bestOpen > bestWeight * open) {
                        best = Rule.lineId(item, category);
                        bestOpen = open;
                        bestWeight = weight;
                    }
                }
            }
        }
        return best;
    }

    private int choosePartner(int item, int category) {
        int line = grid.line(item, category);
        int guided = guide == null ? 0 : line & guide.line(item, category);
        return grid.firstOf(category, guided != 0 ? guided : line);
    }

    private void recordFailure() {
        failures++;
        if (propagator.failedSlot() == Propagator.NO_SLOT) {
            blame[propagator.failedLine()]++;
        } else {
            for (int line : rules.get(propagator.failedSlot()).lines) {
                blame[line]++;
            }
        }
    }
}
