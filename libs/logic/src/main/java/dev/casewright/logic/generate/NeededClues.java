package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.search.Budget;
import java.util.ArrayList;
import java.util.List;

/**
 * A stack of clues in which none is spare. Each keeps a <em>rival</em>: a solution that it alone rules out. A new clue
 * is taken only if it has a rival and leaves each of the others one, so most checks are a glance at a stored grid.
 */
final class NeededClues {
    private final Grid blank;
    private final Grid truth;
    private final RuleSet rules;
    private final Search search;
    private final List<Clue> clues = new ArrayList<>();
    private final List<Grid> rivals = new ArrayList<>();
    private int scope;

    NeededClues(Grid blank, Grid truth, RuleSet rules) {
        this.blank = blank;
        this.truth = truth;
        this.rules = rules;
        search = new Search(blank, rules, Budget.UNLIMITED);
    }

    /** Sets the categories that clues may name from now on. */
    void widenTo(int categories) {
        scope = categories;
        search.limitTo(scope);
    }

    List<Clue> clues() {
        return clues;
    }

    boolean tryAdd(Clue clue, Rule rule) {
        int slot = clues.size();
        rules.put(slot, rule);
        Grid own = truth.copy();
        boolean allNeeded = true;
        for (int older = slot - 1; older >= 0 && allNeeded; older--) {
            allNeeded = rule.isSure(rivals.get(older)) || renew(older, rivals.get(older));
        }
        if (!allNeeded || !renew(slot, own)) {
            rules.remove(slot);
            return false;
        }
        clues.add(clue);
        rivals.add(own);
        return true;
    }

    Clue removeLast() {
        int slot = clues.size() - 1;
        rules.remove(slot);
        rivals.remove(slot);
        return clues.remove(slot);
    }

    /** Looks for a solution that breaks this clue and no other, close to its old rival. */
    private boolean renew(int slot, Grid rival) {
        rules.negate(slot);
        Grid found = search.findOne(blank, rival);
        rules.negate(slot);
        if (found != null) {
            rival.reset(found);
        }
        return found != null;
    }
}
