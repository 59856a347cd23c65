package dev.casewright.logic.proof;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.Arrays;
import java.util.List;

/** A player's paper grid. Unlike a {@link Grid} it tells a confirmed cell from the last open one, and infers nothing. */
final class Sheet {
    private final Grid grid;
    private final int[] confirmed;
    private final int[] madeAt;
    private final Item[] items;
    private int marks;

    Sheet(Puzzle puzzle) {
        grid = Grid.of(puzzle);
        confirmed = new int[grid.items() * grid.categories()];
        madeAt = new int[grid.items() * grid.items()];
        items = new Item[grid.items()];
        Arrays.setAll(items, grid::item);
    }

    Sheet(Sheet other) {
        grid = other.grid.copy();
        confirmed = other.confirmed.clone();
        madeAt = other.madeAt.clone();
        items = other.items;
        marks = other.marks;
    }

    /** The cells that are not ruled out. */
    Grid grid() {
        return grid;
    }

    /** The confirmed cells of a line. */
    int confirmed(int item, int category) {
        return confirmed[item * grid.categories() + category];
    }

    Mark mark(int item, int other, boolean together) {
        return new Mark(items[item], items[other], together);
    }

    /** Adds a mark for each of some cells of a line. */
    void addMarks(int item, int category, int cells, boolean together, List<Mark> to) {
        for (int left = cells; left != 0; left &= left - 1) {
            to.add(mark(item, grid.firstOf(category, left), together));
        }
    }

    boolean has(Mark mark) {
        int a = grid.number(mark.a());
        int b = grid.number(mark.b());
        return mark.together() ? (confirmed(a, mark.b().category()) & grid.bitOf(b)) != 0 : !grid.isPossible(a, b);
    }

    /** Later marks have higher numbers. */
    int timeOf(Mark mark) {
        return madeAt[grid.number(mark.a()) * items.length + grid.number(mark.b())];
    }

    /** Marks an open cell. */
    void write(Mark mark) {
        int a = grid.number(mark.a());
        int b = grid.number(mark.b());
        madeAt[a * items.length + b] = ++marks;
        if (mark.together()) {
            confirmed[a * grid.categories() + mark.b().category()] |= grid.bitOf(b);
            confirmed[b * grid.categories() + mark.a().category()] |= grid.bitOf(a);
        } else {
            grid.ruleOut(a, b);
        }
    }

    int cells() {
        return grid.items() * (grid.items() - grid.size()) / 2;
    }

    int openCells() {
        return cells() - marks;
    }
}
