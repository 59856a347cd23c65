package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.grid.Search;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The clues that take a player from one grid to a finished one among some categories. It adds clues in an order in which
 * the player could use them, then drops those that the player can do without. If one that the player needs follows from
 * the rest by harder reasoning, the grade and minimality conflict, and that part is built again.
 */
final class Layer {
    private static final int DRAWS_PER_OPERATOR = 6;
    private static final int OPERATORS_PER_CLUE = 60;
    private static final int REPAIRS = 12;
    private static final int NO_CONFLICT = -1;

    private final Workshop shop;
    private final Grid start;
    private final int scope;
    private final Grade grade;
    private final Grade rung;
    private final int capacity;
    private final Grid known;
    private final RuleSet rules;
    private final Propagator player;
    private final Search search;
    private final ClueSource source;
    private final Progress progress;

    /** By slot, with null for a dropped clue. */
    private final List<@Nullable DraftClue> clues = new ArrayList<>();

    /** By slot, what the player knew before that clue. */
    private final List<Grid> knownBefore = new ArrayList<>();

    Layer(Workshop shop, Grid start, int scope, Grade grade) {
        this.shop = shop;
        this.start = start;
        this.scope = scope;
        this.grade = grade;
        rung = grade == Grade.EXPERT ? Grade.HARD : grade;
        capacity = Long.SIZE * (1 + start.size() * Integer.bitCount(scope) / 24);
        known = start.copy();
        rules = new RuleSet(start, capacity);
        player = new Propagator(known, rules, Budget.UNLIMITED);
        search = new Search(start, rules, Budget.UNLIMITED);
        search.limitTo(scope);
        source = new ClueSource(shop, known, scope);
        progress = new Progress(known);
    }

    /** Whether it found clues that are all needed and that finish the grid at or below the grade. */
    boolean build() {
        for (int repairs = 0; repairs < REPAIRS && fill(); repairs++) {
            int conflict = prune();
            if (conflict == NO_CONFLICT) {
                return grade != Grade.EXPERT || isFinishedBy(Grade.EXPERT);
            }
            dropOneAfter(conflict);
            drop(conflict);
            replay();
        }
        return false;
    }

    List<DraftClue> clues() {
        List<DraftClue> kept = new ArrayList<>(clues.size());
        for (DraftClue clue : clues) {
            if (clue != null) {
                kept.add(clue);
            }
        }
        return kept;
    }

    boolean isFinishedBy(Grade ceiling) {
        player.restart(start);
        Ladder.climb(player, ceiling, scope);
        return known.isFinished(scope);
    }

    private boolean fill() {
        while (source.aim()) {
            DraftClue next = clues.size() < capacity ? draw() : null;
            if (next == null) {
                return false;
            }
            for (DraftClue older : clues) {
                if (older != null && older.rival != null && !next.rule.isSure(older.rival)) {
                    older.rival = null;
                }
            }
            shop.mix().count(next.clue.op(), 1);
            append(next);
        }
        return true;
    }

    private @Nullable DraftClue draw() {
        for (int tries = 0; tries < OPERATORS_PER_CLUE; tries++) {
            Op op = shop.mix().next(shop.dice());
            for (int draws = 0; draws < DRAWS_PER_OPERATOR; draws++) {
                Clue clue = source.draw(op);
                if (clue != null) {
                    Rule rule = shop.compiler().compile(clue);
                    if (progress.isMadeBy(rule, grade)) {
                        return new DraftClue(clue, rule);
                    }
                }
            }
        }
        return null;
    }

    private void append(DraftClue clue) {
        int slot = clues.size();
        if (slot == knownBefore.size()) {
            knownBefore.add(known.copy());
        } else {
            knownBefore.get(slot).reset(known);
        }
        clues.add(clue);
        rules.put(slot, clue.rule);
        player.wake(slot);
        player.settle(rung);
    }

    /** Goes from last to first, so that each test can start from what the earlier clues had already shown. */
    private int prune() {
        for (int slot = clues.size() - 1; slot >= 0; slot--) {
            DraftClue clue = Objects.requireNonNull(clues.get(slot));
            if (clue.rival != null) {
                continue;
            }
            if (isFinishedWithout(slot)) {
                drop(slot);
                continue;
            }
            rules.negate(slot);
            Grid rival = search.findOne(known, shop.truth());
            rules.negate(slot);
            if (rival != null) {
                clue.rival = rival.copy();
            } else if (grade == Grade.EXPERT) {
                drop(slot);
            } else {
                return slot;
            }
        }
        return NO_CONFLICT;
    }

    private boolean isFinishedWithout(int slot) {
        Rule rule = rules.remove(slot);
        player.resume(knownBefore.get(slot));
        for (int later = slot + 1; later < clues.size(); later++) {
            if (clues.get(later) != null) {
                player.wake(later);
            }
        }
        player.settle(rung);
        rules.put(slot, rule);
        return known.isFinished(scope);
    }

    // The clue was needed when it was added, so it is some later one that gives it away.
    private void dropOneAfter(int slot) {
        List<Integer> later = new ArrayList<>();
        for (int other = slot + 1; other < clues.size(); other++) {
            if (clues.get(other) != null) {
                later.add(other);
            }
        }
        if (!later.isEmpty()) {
            drop(shop.dice().pick(later));
        }
    }

    private void drop(int slot) {
        rules.remove(slot);
        shop.mix().count(Objects.requireNonNull(clues.set(slot, null)).clue.op(), -1);
    }

    /** Closes the gaps that dropped clues left, and works out again what the player knows at each clue. */
    private void replay() {
        List<DraftClue> kept = clues();
        for (int slot = 0; slot < clues.size(); slot++) {
            if (clues.get(slot) != null) {
                rules.remove(slot);
            }
        }
        clues.clear();
        player.resume(start);
        kept.forEach(this::append);
    }
}
