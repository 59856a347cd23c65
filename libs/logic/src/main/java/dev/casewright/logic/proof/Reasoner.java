package dev.casewright.logic.proof;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Takes one step at a time on a sheet by the rungs up to {@code hard}, going back to the easiest technique after each. */
final class Reasoner {
    private final Sheet sheet;
    private final RuleSet rules;
    private final ClueSteps clueSteps;
    private final GridSteps gridSteps;

    // What may have something new to say. An entry leaves when it is found to have nothing.
    private final Deque<Mark> uncleared = new ArrayDeque<>();
    private final BitSet shrunkLines = new BitSet();
    private final long[] unreadClues;
    private final long[] unfittedClues;
    private final BitSet confirmsToShare = new BitSet();
    private final BitSet strikesToShare = new BitSet();

    Reasoner(Sheet sheet, RuleSet rules, ClueSteps clueSteps) {
        this.sheet = sheet;
        this.rules = rules;
        this.clueSteps = clueSteps;
        gridSteps = new GridSteps(sheet);
        unreadClues = rules.filledSlots();
        unfittedClues = rules.filledSlots();
    }

    /** A copy to try a supposition on. Only valid when this one is stuck, with nothing left to look at. */
    Reasoner branch() {
        return new Reasoner(new Sheet(sheet), rules, clueSteps);
    }

    Sheet sheet() {
        return sheet;
    }

    /** Makes the mark if it is new. False if the sheet says the opposite. */
    boolean write(Mark mark) {
        if (sheet.has(mark)) {
            return true;
        }
        if (sheet.has(mark.opposite())) {
            return false;
        }
        sheet.write(mark);
        if (mark.together()) {
            uncleared.add(mark);
        }
        noteChange(sheet.grid().number(mark.a()), mark.b().category(), mark.together());
        noteChange(sheet.grid().number(mark.b()), mark.a().category(), mark.together());
        return true;
    }

    /** Makes a step's marks. False on a contradiction. */
    boolean take(Step step) {
        for (Mark mark : step.concludes()) {
            if (!write(mark)) {
                return false;
            }
        }
        return !step.concludes().isEmpty();
    }

    /** The easiest step at or below the rung, or null. */
    @Nullable
    Step next(Grade ceiling) {
        Step step = nextBookkeeping();
        step = step != null ? step : nextShare(confirmsToShare, true);
        step = step != null ? step : nextLastOpen();
        step = step != null ? step : clueSteps.first(sheet, unreadClues, Technique.READ_OFF);
        step = step != null ? step : nextShare(strikesToShare, false);
        if (step != null || ceiling == Grade.EASY || sheet.openCells() == 0) {
            return step;
        }
        step = clueSteps.first(sheet, unfittedClues, Technique.NO_FIT);
        step = step != null ? step : gridSteps.noCommonItem();
        return step != null || ceiling == Grade.MEDIUM ? step : gridSteps.lockedSet();
    }

    @Nullable
    Step nextBookkeeping() {
        for (; !uncleared.isEmpty(); uncleared.remove()) {
            Step step = gridSteps.clearLines(uncleared.element());
            if (step != null) {
                return step;
            }
        }
        return null;
    }

    private @Nullable Step nextLastOpen() {
        for (int line = shrunkLines.nextSetBit(0); line >= 0; line = shrunkLines.nextSetBit(line)) {
            Step step = gridSteps.lastOpen(line >> 4, line & 15);
            if (step != null) {
                return step;
            }
            shrunkLines.clear(line);
        }
        return null;
    }

    private @Nullable Step nextShare(BitSet items, boolean together) {
        Grid grid = sheet.grid();
        for (int item = items.nextSetBit(0); item >= 0; item = items.nextSetBit(item)) {
            for (int category = 0; category < grid.categories(); category++) {
                int partner = sheet.confirmed(item, category);
                Step step = partner == 0
                        ? null
                        : gridSteps.shareMarks(sheet.mark(item, grid.firstOf(category, partner), true), together);
                if (step != null) {
                    return step;
                }
            }
            items.clear(item);
        }
        return null;
    }

    private void noteChange(int item, int category, boolean together) {
        strikesToShare.set(item);
        if (together) {
            confirmsToShare.set(item);
        } else {
            shrunkLines.set(item << 4 | category);
            rules.addReaders(item, category, unreadClues);
            rules.addReaders(item, category, unfittedClues);
        }
    }
}
