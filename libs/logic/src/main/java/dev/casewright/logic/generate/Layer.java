package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Ladder;
import dev.casewright.logic.grid.Propagator;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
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
    private static final int DRAWS_PER_OPERATOR = 4;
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
    private final RivalFinder rivals;
    private final ClueSource source;
    private final Progress progress;
    private @Nullable HeadStart headStart;

    /** By slot, with null for a dropped clue. */
    private final List<@Nullable DraftClue> clues = new ArrayList<>();

    /** By slot, what the player knew before that clue. */
    private final List<Grid> knownBefore = new ArrayList<>();

    /** With a {@code sign}, the item that identifies a lying culprit, the layer begins with everyone's statement. */
    Layer(Workshop shop, Grid start, int scope, Grade grade, @Nullable Item sign) {
        this.shop = shop;
        this.start = start;
        this.scope = scope;
        this.grade = grade;
        rung = grade == Grade.EXPERT ? Grade.HARD : grade;
        capacity = Long.SIZE * (1 + start.size() * Integer.bitCount(scope) / 24);
        known = start.copy();
        rules = new RuleSet(start, capacity);
        player = new Propagator(known, rules, Budget.UNLIMITED);
        rivals = shop.rivals().open(shop.cast(), clues, rules, start, scope);
        source = new ClueSource(shop, known, scope, sign);
        progress = new Progress(known);
        if (sign != null) {
            Testimony.draw(shop, scope, sign).forEach(this::append);
        }
    }

    /** Whether it found clues that are all needed and that finish the grid at or below the grade. */
    boolean build() {
        for (int repairs = 0; repairs < REPAIRS && fill(); repairs++) {
            int conflict = prune();
            if (conflict == NO_CONFLICT) {
                return grade != Grade.EXPERT || isFinishedBy(Grade.EXPERT);
            }
            dropOneAfter(conflict);
            if (isOrdinary(conflict)) {
                drop(conflict);
            }
            replay();
        }
        return false;
    }

    /** As {@link #build}, and no lower rung may finish the grid. */
    boolean buildToGrade() {
        if (grade == Grade.MEDIUM || grade == Grade.HARD) {
            headStart = new HeadStart(start, rules, CulpritRules.below(grade));
            replay();
        }
        return build() && (grade == Grade.EASY || !isFinishedBy(CulpritRules.below(grade)));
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

    private boolean isFinishedBy(Grade ceiling) {
        player.restart(start);
        Ladder.climb(player, ceiling, scope);
        return known.isFinished(scope);
    }

    private boolean fill() {
        while (source.aim()) {
            DraftClue added = clues.size() < capacity ? addUsefulClue() : null;
            if (added == null) {
                return false;
            }
            shop.mix().count(added.clue.op(), 1);
            for (DraftClue older : clues) {
                if (older != null && older.rival != null && !added.rule.isSure(older.rival)) {
                    older.rival = null;
                }
            }
        }
        return true;
    }

    private @Nullable DraftClue addUsefulClue() {
        for (int tries = 0; tries < OPERATORS_PER_CLUE; tries++) {
            Op op = shop.mix().next(shop.dice());
            for (int draws = 0; draws < DRAWS_PER_OPERATOR && source.allows(op); draws++) {
                Clue clue = source.draw(op);
                if (clue == null) {
                    continue;
                }
                DraftClue draft = new DraftClue(clue, shop.compiler().compile(clue), DraftClue.Standing.ORDINARY);
                if (progress.isMadeBy(draft.rule, grade) && append(draft)) {
                    return draft;
                }
            }
        }
        return null;
    }

    /** False, with nothing changed, if the clue would cost the layer its grade. */
    private boolean append(DraftClue clue) {
        int slot = clues.size();
        if (slot == knownBefore.size()) {
            knownBefore.add(known.copy());
        } else {
            knownBefore.get(slot).reset(known);
        }
        rules.put(slot, clue.rule);
        player.wake(slot);
        player.settle(rung);
        if (headStart != null && !headStart.survives(slot, known, clue.standing == DraftClue.Standing.ORDINARY)) {
            rules.remove(slot);
            player.resume(knownBefore.get(slot));
            return false;
        }
        clues.add(clue);
        return true;
    }

    /** Goes from last to first, so that each test can start from what the earlier clues had already shown. */
    private int prune() {
        for (int slot = clues.size() - 1; slot >= 0; slot--) {
            DraftClue clue = Objects.requireNonNull(clues.get(slot));
            if (clue.rival != null || clue.standing == DraftClue.Standing.TRUTH) {
                continue;
            }
            boolean playerNeedsIt = !isFinishedWithout(slot);
            clue.rival = playerNeedsIt ? rivals.find(slot, known, shop.truth()) : null;
            if (clue.rival == null) {
                if (!isOrdinary(slot) || (playerNeedsIt && grade != Grade.EXPERT)) {
                    return slot;
                }
                drop(slot);
            }
        }
        return NO_CONFLICT;
    }

    private boolean isFinishedWithout(int slot) {
        Rule rule = rules.remove(slot);
        player.resume(knownBefore.get(slot));
        player.wakeFrom(slot);
        player.settle(rung);
        rules.put(slot, rule);
        return known.isFinished(scope);
    }

    // The clue was needed when it was added, so it is some later one that gives it away.
    private void dropOneAfter(int slot) {
        List<Integer> later = new ArrayList<>();
        for (int other = slot + 1; other < clues.size(); other++) {
            if (isOrdinary(other)) {
                later.add(other);
            }
        }
        if (!later.isEmpty()) {
            drop(shop.dice().pick(later));
        }
    }

    private boolean isOrdinary(int slot) {
        DraftClue clue = clues.get(slot);
        return clue != null && clue.standing == DraftClue.Standing.ORDINARY;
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
        if (headStart != null) {
            headStart.restart(start);
        }
        for (DraftClue clue : kept) {
            if (!append(clue)) {
                shop.mix().count(clue.clue.op(), -1);
            }
        }
    }
}
