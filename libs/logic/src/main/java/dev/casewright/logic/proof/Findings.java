package dev.casewright.logic.proof;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.Marker;
import dev.casewright.logic.puzzle.Mark;
import java.util.ArrayList;
import java.util.List;

/** Collects the new marks that a rule would make on a sheet, without making them. */
final class Findings implements Marker {
    private final Sheet sheet;
    private final Grid grid;
    private final List<Mark> marks = new ArrayList<>();
    private boolean failed;

    Findings(Sheet sheet) {
        this.sheet = sheet;
        grid = sheet.grid();
    }

    List<Mark> marks() {
        return marks;
    }

    boolean hasFailed() {
        return failed;
    }

    @Override
    public void keep(int item, int category, int allowed) {
        int line = grid.line(item, category);
        if ((line & allowed) == 0) {
            failed = true;
            return;
        }
        for (int left = line & ~allowed; left != 0; left &= left - 1) {
            add(sheet.mark(item, grid.firstOf(category, left), false));
        }
    }

    @Override
    public void confirm(int item, int other) {
        if (!grid.isPossible(item, other)) {
            failed = true;
        } else if (item != other && sheet.confirmed(item, grid.categoryOf(other)) != grid.bitOf(other)) {
            add(sheet.mark(item, other, true));
        }
    }

    @Override
    public void fail() {
        failed = true;
    }

    private void add(Mark mark) {
        if (!marks.contains(mark)) {
            marks.add(mark);
        }
    }
}
