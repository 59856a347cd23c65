package dev.casewright.logic.proof;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.LockedSet;
import dev.casewright.logic.puzzle.Mark;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that need no clue. Each finder assumes that the easier ones have nothing to say. */
final class GridSteps {
    private final Sheet sheet;
    private final Grid grid;

    GridSteps(Sheet sheet) {
        this.sheet = sheet;
        grid = sheet.grid();
    }

    @Nullable
    Step clearLines(Mark confirmed) {
        int a = grid.number(confirmed.a());
        int b = grid.number(confirmed.b());
        List<Mark> concludes = new ArrayList<>();
        sheet.addMarks(a, grid.categoryOf(b), grid.line(a, grid.categoryOf(b)) & ~grid.bitOf(b), false, concludes);
        sheet.addMarks(b, grid.categoryOf(a), grid.line(b, grid.categoryOf(a)) & ~grid.bitOf(a), false, concludes);
        return concludes.isEmpty() ? null : step(Technique.CLEAR_LINES, List.of(confirmed), concludes);
    }

    /** A line with no cell left gives a step too, which contradicts the mark on its last cell. */
    @Nullable
    Step lastOpen(int item, int category) {
        int line = grid.line(item, category);
        if (!Grid.isSingle(line) || sheet.confirmed(item, category) != 0) {
            return null;
        }
        int last = line != 0 ? line : 1;
        List<Mark> given = new ArrayList<>();
        sheet.addMarks(item, category, grid.fullLine() & ~last, false, given);
        return step(Technique.LAST_OPEN, given, List.of(sheet.mark(item, grid.firstOf(category, last), true)));
    }

    /** Passes the confirmed cells, or else the ruled-out ones, of each item of a confirmed pair to the other. */
    @Nullable
    Step shareMarks(Mark pair, boolean together) {
        int a = grid.number(pair.a());
        int b = grid.number(pair.b());
        Step step = share(pair, a, b, together);
        return step != null ? step : share(pair, b, a, together);
    }

    private @Nullable Step share(Mark pair, int from, int to, boolean together) {
        for (int category = 0; category < grid.categories(); category++) {
            if (category == pair.a().category() || category == pair.b().category()) {
                continue;
            }
            int news = together
                    ? sheet.confirmed(from, category) & ~sheet.confirmed(to, category)
                    : grid.line(to, category) & ~grid.line(from, category);
            if (news != 0) {
                List<Mark> given = new ArrayList<>(List.of(pair));
                List<Mark> concludes = new ArrayList<>();
                sheet.addMarks(from, category, news, together, given);
                sheet.addMarks(to, category, news, together, concludes);
                return step(Technique.SHARE_MARKS, given, concludes);
            }
        }
        return null;
    }

    @Nullable
    Step noCommonItem() {
        for (int item = 0; item < grid.items(); item++) {
            for (int third = 0; third < grid.categories(); third++) {
                int line = grid.line(item, third);
                if (line == grid.fullLine() || Grid.isSingle(line)) {
                    continue;
                }
                for (int category = grid.categoryOf(item) + 1; category < grid.categories(); category++) {
                    for (int left = category == third ? 0 : grid.line(item, category); left != 0; left &= left - 1) {
                        int other = grid.firstOf(category, left);
                        if ((line & grid.line(other, third)) == 0) {
                            List<Mark> given = new ArrayList<>();
                            sheet.addMarks(item, third, grid.fullLine() & ~line, false, given);
                            sheet.addMarks(other, third, line, false, given);
                            return step(Technique.NO_COMMON_ITEM, given, List.of(sheet.mark(item, other, false)));
                        }
                    }
                }
            }
        }
        return null;
    }

    @Nullable
    Step lockedSet() {
        LockedSet best = null;
        for (int from = 0; from < grid.categories(); from++) {
            for (int to = 0; to < grid.categories(); to++) {
                LockedSet set = from == to ? null : LockedSet.find(grid, from, to);
                if (set != null
                        && (best == null || Integer.bitCount(set.members()) < Integer.bitCount(best.members()))) {
                    best = set;
                }
            }
        }
        if (best == null) {
            return null;
        }
        List<Mark> given = new ArrayList<>();
        List<Mark> concludes = new ArrayList<>();
        for (int item = best.from() * grid.size(); item < (best.from() + 1) * grid.size(); item++) {
            if ((best.members() & grid.bitOf(item)) != 0) {
                sheet.addMarks(item, best.to(), grid.fullLine() & ~best.partners(), false, given);
            } else {
                sheet.addMarks(item, best.to(), grid.line(item, best.to()) & best.partners(), false, concludes);
            }
        }
        return step(Technique.LOCKED_SET, given, concludes);
    }

    private static Step step(Technique technique, List<Mark> given, List<Mark> concludes) {
        return new Step(technique, List.of(), given, concludes, List.of());
    }
}
