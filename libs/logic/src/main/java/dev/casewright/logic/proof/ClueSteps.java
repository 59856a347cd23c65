package dev.casewright.logic.proof;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Marker;
import dev.casewright.logic.grid.Rule;
import dev.casewright.logic.grid.RuleSet;
import dev.casewright.logic.puzzle.Mark;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The steps that use one clue: what it says on a sheet, and the fewest marks that it needs to say so. */
final class ClueSteps {
    private final RuleSet rules;
    private final List<Integer> numbers;
    private final Budget budget;
    private final Grid blank;
    private final Grid scratch;

    /** {@code numbers} has, for each slot, its clue's position in the puzzle. */
    ClueSteps(Grid blank, RuleSet rules, List<Integer> numbers, Budget budget) {
        this.numbers = numbers;
        this.rules = rules;
        this.budget = budget;
        this.blank = blank;
        scratch = blank.copy();
    }

    /** The step of the first unread clue that says something new. Those that don't are struck from {@code unread}. */
    @Nullable
    Step first(Sheet sheet, long[] unread, Technique technique) {
        Findings findings = new Findings(sheet);
        for (int word = 0; word < unread.length; word++) {
            for (; unread[word] != 0; unread[word] &= unread[word] - 1) {
                int slot = word * Long.SIZE + Long.numberOfTrailingZeros(unread[word]);
                run(rules.get(slot), technique, sheet.grid(), findings);
                if (findings.hasFailed()) {
                    return contradiction(sheet, slot, technique);
                }
                if (!findings.marks().isEmpty()) {
                    List<Mark> concludes = findings.marks();
                    return new Step(
                            technique,
                            List.of(numbers.get(slot)),
                            reasons(sheet, slot, technique, concludes),
                            concludes,
                            List.of());
                }
            }
        }
        return null;
    }

    // The clue can't hold with these marks, so with all but the newest it proves the opposite of that one.
    private Step contradiction(Sheet sheet, int slot, Technique technique) {
        List<Mark> given = reasons(sheet, slot, technique, List.of());
        List<Mark> concludes = given.isEmpty()
                ? List.of()
                : List.of(given.remove(given.size() - 1).opposite());
        return new Step(technique, List.of(numbers.get(slot)), given, concludes, List.of());
    }

    /** Drops each mark in turn, newest first, if the rule still gets there. No conclusions stands for a contradiction. */
    private List<Mark> reasons(Sheet sheet, int slot, Technique technique, List<Mark> concludes) {
        Rule rule = rules.get(slot);
        List<Mark> given = new ArrayList<>();
        if (follows(rule, technique, given, concludes)) {
            return given;
        }
        given.addAll(marksRead(sheet, rule));
        given.sort(Comparator.comparingInt(sheet::timeOf));
        for (int i = given.size() - 1; i >= 0; i--) {
            Mark dropped = given.remove(i);
            if (!follows(rule, technique, given, concludes)) {
                given.add(i, dropped);
            }
        }
        return given;
    }

    private static Set<Mark> marksRead(Sheet sheet, Rule rule) {
        Grid grid = sheet.grid();
        List<Mark> marks = new ArrayList<>();
        for (int i = 0; i < rule.lineCount(); i++) {
            int item = rule.lineItem(i);
            int category = rule.lineCategory(i);
            int confirmed = sheet.confirmed(item, category);
            if (confirmed != 0) {
                sheet.addMarks(item, category, confirmed, true, marks);
            } else if (category != grid.categoryOf(item)) {
                sheet.addMarks(item, category, grid.fullLine() & ~grid.line(item, category), false, marks);
            }
        }
        return new LinkedHashSet<>(marks);
    }

    private boolean follows(Rule rule, Technique technique, List<Mark> given, List<Mark> concludes) {
        scratch.reset(blank);
        given.forEach(scratch::apply);
        budget.spend(given.size());
        run(rule, technique, scratch, scratch);
        if (scratch.hasFailed()) {
            return true;
        }
        for (Mark mark : concludes) {
            int line = scratch.line(scratch.number(mark.a()), mark.b().category());
            int bit = 1 << mark.b().index();
            if (mark.together() ? line != bit : (line & bit) != 0) {
                return false;
            }
        }
        return !concludes.isEmpty();
    }

    private void run(Rule rule, Technique technique, Grid grid, Marker marker) {
        budget.spend(rule.cost());
        if (technique == Technique.READ_OFF) {
            rule.readOff(grid, marker, true);
        } else {
            rule.fit(grid, marker, true, budget);
        }
    }
}
