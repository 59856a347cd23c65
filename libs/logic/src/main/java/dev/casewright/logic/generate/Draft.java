package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle's clues, built in layers. Few random puzzles of many categories are both minimal and of a low grade, so a
 * large grid starts from a few categories, and gains the rest one at a time without leaving any earlier clue spare.
 * A draft is never changed, so a layer can be tried again from the one before.
 */
final class Draft {
    /** How many earlier categories each try at a layer may name. A layer that names just one can't make a clue spare. */
    private static final int[] REACH_BY_TRY = {3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1};

    private final Workshop shop;
    private final List<DraftClue> clues;
    private final List<Integer> solved;

    private Draft(Workshop shop, List<DraftClue> clues, List<Integer> solved) {
        this.shop = shop;
        this.clues = clues;
        this.solved = solved;
    }

    /** The first layer, which is made to need the grade's own rung. {@code sign} is as for {@link Layer}. */
    static @Nullable Draft begin(Workshop shop, List<Integer> categories, @Nullable Item sign) {
        shop.mix().restart(List.of());
        Layer layer =
                new Layer(shop, shop.blank(), maskOf(categories), shop.spec().grade(), sign);
        return layer.buildToGrade() ? new Draft(shop, layer.clues(), categories) : null;
    }

    /** This draft with one more category, by clues that never need a supposition. */
    @Nullable
    Draft extend(int category, @Nullable Item sign) {
        Grade grade =
                shop.spec().grade() == Grade.EXPERT ? Grade.HARD : shop.spec().grade();
        Grid start = shop.blank().copy();
        start.fill(shop.solution(), maskOf(solved));
        List<Integer> wider = new ArrayList<>(solved);
        wider.add(category);
        for (int reach : REACH_BY_TRY) {
            List<Integer> named = shop.dice().shuffled(solved);
            if (sign != null) {
                // Every statement names a suspect and the sign.
                Collections.swap(named, 0, named.indexOf(category == Cast.SUSPECT ? sign.category() : Cast.SUSPECT));
            }
            shop.mix().restart(clues);
            Layer layer = new Layer(
                    shop, start, maskOf(named.subList(0, Math.min(reach, named.size()))) | 1 << category, grade, sign);
            List<DraftClue> all = layer.build() ? withRenewedRivals(layer.clues(), maskOf(wider)) : null;
            if (all != null) {
                return new Draft(shop, all, wider);
            }
        }
        return null;
    }

    List<Clue> clues() {
        List<Clue> plain = new ArrayList<>(clues.size());
        clues.forEach(clue -> plain.add(clue.clue));
        return plain;
    }

    /** Whether a rung finishes an item's row. */
    boolean isPlacedBy(Grade rung, Item item) {
        Grid grid = shop.blank().copy();
        new Propagator(grid, rulesOf(clues), Budget.UNLIMITED).settle(rung);
        return grid.isPlaced(grid.number(item), grid.everyCategory());
    }

    /** The old clues and the new, or null if the new leave an old one spare. */
    private @Nullable List<DraftClue> withRenewedRivals(List<DraftClue> added, int scope) {
        List<DraftClue> all = new ArrayList<>(clues);
        all.addAll(added);
        RivalFinder rivals = shop.rivals().open(shop.cast(), all, rulesOf(all), shop.blank(), scope);
        for (int slot = clues.size() - 1; slot >= 0; slot--) {
            DraftClue old = clues.get(slot);
            DraftClue renewed = new DraftClue(old.clue, old.rule, old.standing);
            Grid oldRival = Objects.requireNonNull(old.rival);
            // The old rival leaves the new category open, and can most often be carried into it.
            Grid carried = rivals.find(slot, oldRival, shop.truth());
            renewed.rival = carried != null ? carried : rivals.find(slot, shop.blank(), oldRival);
            if (renewed.rival == null) {
                return null;
            }
            all.set(slot, renewed);
        }
        return all;
    }

    private RuleSet rulesOf(List<DraftClue> some) {
        RuleSet rules = new RuleSet(shop.blank(), some.size());
        for (int slot = 0; slot < some.size(); slot++) {
            rules.put(slot, some.get(slot).rule);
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
