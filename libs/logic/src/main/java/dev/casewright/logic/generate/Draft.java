package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A puzzle's clues, built in layers. Few random puzzles of many categories are both minimal and of a low grade, so a
 * large grid starts from a few categories, and gains the rest one at a time without leaving any earlier clue spare.
 */
final class Draft {
    /** How many earlier categories each try at a layer may name. A layer that names just one can't make a clue spare. */
    private static final int[] REACH_BY_TRY = {3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

    private final Workshop shop;
    private final List<DraftClue> clues = new ArrayList<>();
    private final List<Integer> solved = new ArrayList<>();

    Draft(Workshop shop) {
        this.shop = shop;
    }

    List<Clue> clues() {
        List<Clue> plain = new ArrayList<>(clues.size());
        clues.forEach(clue -> plain.add(clue.clue));
        return plain;
    }

    /** Builds the first layer, which is made to need the grade's own rung. */
    boolean begin(List<Integer> categories) {
        Grade grade = shop.spec().grade();
        Layer layer = new Layer(shop, shop.blank(), maskOf(categories), grade);
        if (!layer.build() || (grade != Grade.EASY && layer.isFinishedBy(CulpritRules.below(grade)))) {
            return false;
        }
        clues.addAll(layer.clues());
        solved.addAll(categories);
        return true;
    }

    /** Adds a category, by clues that never need a supposition. */
    boolean extend(int category) {
        Grade grade =
                shop.spec().grade() == Grade.EXPERT ? Grade.HARD : shop.spec().grade();
        Grid start = shop.blank().copy();
        start.fill(shop.solution(), maskOf(solved));
        for (int reach : REACH_BY_TRY) {
            List<Integer> named = shop.dice().shuffled(solved).subList(0, Math.min(reach, solved.size()));
            Layer layer = new Layer(shop, start, maskOf(named) | 1 << category, grade);
            if (layer.build() && keepsAllNeeded(layer.clues(), maskOf(solved) | 1 << category)) {
                clues.addAll(layer.clues());
                solved.add(category);
                return true;
            }
            layer.clues().forEach(clue -> shop.mix().count(clue.clue.op(), -1));
        }
        return false;
    }

    /** Whether a rung finishes an item's row. */
    boolean isPlacedBy(Grade rung, Item item) {
        Grid grid = shop.blank().copy();
        new Propagator(grid, rulesOf(List.of()), Budget.UNLIMITED).settle(rung);
        return grid.isPlaced(grid.number(item), grid.everyCategory());
    }

    private boolean keepsAllNeeded(List<DraftClue> added, int scope) {
        RuleSet rules = rulesOf(added);
        Search search = new Search(shop.blank(), rules, Budget.UNLIMITED);
        search.limitTo(scope);
        Grid[] rivals = new Grid[clues.size()];
        for (int slot = rivals.length - 1; slot >= 0; slot--) {
            Grid old = Objects.requireNonNull(clues.get(slot).rival);
            rules.negate(slot);
            // The old rival leaves the new category open, and can most often be carried into it.
            Grid rival = search.findOne(old, shop.truth());
            rival = rival != null ? rival : search.findOne(shop.blank(), old);
            rules.negate(slot);
            if (rival == null) {
                return false;
            }
            rivals[slot] = rival.copy();
        }
        for (int slot = 0; slot < rivals.length; slot++) {
            clues.get(slot).rival = rivals[slot];
        }
        return true;
    }

    private RuleSet rulesOf(List<DraftClue> added) {
        RuleSet rules = new RuleSet(shop.blank(), clues.size() + added.size());
        for (int slot = 0; slot < clues.size() + added.size(); slot++) {
            rules.put(slot, (slot < clues.size() ? clues.get(slot) : added.get(slot - clues.size())).rule);
        }
        return rules;
    }

    private static int maskOf(List<Integer> categories) {
        int mask = 0;
        for (int category : categories) {
            mask |= 1 << category;
        }
        return mask;
    }
}
