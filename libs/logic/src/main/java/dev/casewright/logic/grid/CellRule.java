package dev.casewright.logic.grid;

import dev.casewright.logic.puzzle.Item;

/** Two items are, or are not, in one row. Constant time. */
final class CellRule extends Rule {
    final int a;
    final int b;
    final int categoryA;
    final int categoryB;
    final int bitA;
    final int bitB;
    final boolean together;

    CellRule(Item one, Item other, int size, boolean together) {
        this(one, other, one.category() <= other.category(), size, together);
    }

    private CellRule(Item one, Item other, boolean inOrder, int size, boolean together) {
        this(size, inOrder ? one : other, inOrder ? other : one, together);
    }

    private CellRule(int size, Item a, Item b, boolean together) {
        super(
                new int[] {
                    lineId(a.category() * size + a.index(), b.category()),
                    lineId(b.category() * size + b.index(), a.category())
                },
                1);
        this.a = lineItem(0);
        this.b = lineItem(1);
        categoryA = a.category();
        categoryB = b.category();
        bitA = 1 << a.index();
        bitB = 1 << b.index();
        this.together = together;
    }

    /** Whether both cells lie between the same two categories, where confirming one cell can settle both. */
    boolean sharesBlockWith(CellRule other) {
        return categoryA != categoryB && categoryA == other.categoryA && categoryB == other.categoryB;
    }

    @Override
    int truth(Grid grid) {
        int line = grid.line(a, categoryB);
        return signed((line & bitB) == 0 ? CAN_FAIL : line == bitB ? CAN_HOLD : OPEN);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        int own = grid.categoryOf(item);
        int result = OPEN;
        if (own == categoryA && category == categoryB) {
            result = crossing(item == a, bitB);
        } else if (own == categoryB && category == categoryA) {
            result = crossing(item == b, bitA);
        }
        return signed(result) & truth(grid);
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        if (wanted == together) {
            marker.confirm(a, b);
        } else {
            marker.keep(a, categoryB, ~bitB);
        }
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        readOff(grid, marker, wanted);
    }

    @Override
    boolean narrowsOnce(boolean wanted) {
        return true;
    }

    // On the cell's own line only the cell itself confirms it. On a parallel line, one cell takes its partner away.
    private static int crossing(boolean ownLine, int partner) {
        return ownLine ? partner | ~partner << 16 : ~partner;
    }

    private int signed(int outcomes) {
        return together ? outcomes : flip(outcomes);
    }
}
