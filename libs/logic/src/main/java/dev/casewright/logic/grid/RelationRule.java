package dev.casewright.logic.grid;

/**
 * The partners of two items in one category stand in some relation: an order, a gap, or a shared attribute. Arc
 * consistency on a table of bit masks, linear in the size.
 */
final class RelationRule extends Rule {
    private final int a;
    private final int b;
    private final int within;

    /** For each partner of {@code a}, the partners of {@code b} with which the relation holds, or else fails. */
    private final int[] table;

    private final boolean tableHolds;

    RelationRule(int a, int b, int within, int[] table, boolean tableHolds) {
        super(
                new int[] {
                    lineId(a, within), lineId(b, within), lineId(a, b / table.length), lineId(b, a / table.length)
                },
                4);
        this.a = a;
        this.b = b;
        this.within = within;
        this.table = table;
        this.tableHolds = tableHolds;
    }

    @Override
    int truth(Grid grid) {
        return (supports(grid, true) != 0 ? CAN_HOLD : 0) | (supports(grid, false) != 0 ? CAN_FAIL : 0);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        return cellsOf(grid, supports(grid, true), item, category)
                | cellsOf(grid, supports(grid, false), item, category) << 16;
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        if (Grid.isSingle(grid.line(a, within)) || Grid.isSingle(grid.line(b, within))) {
            keepPartners(marker, supports(grid, wanted));
        }
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        long supports = supports(grid, wanted);
        keepPartners(marker, supports);
        if (supports != 0 && inOneRow(supports) == 0) {
            marker.keep(a, grid.categoryOf(b), ~grid.bitOf(b));
        }
    }

    private void keepPartners(Marker marker, long supports) {
        marker.keep(a, within, partnersOfA(supports));
        marker.keep(b, within, partnersOfB(supports));
    }

    /** Three masks in one word: the partners that work for a, those for b, and those that the two could share. */
    private long supports(Grid grid, boolean wanted) {
        int lineB = grid.line(b, within);
        int toB = grid.line(a, grid.categoryOf(b));
        int bitB = grid.bitOf(b);
        // Two items have the same partner exactly when they are in one row.
        int sameAllowed = (toB & bitB) != 0 ? -1 : 0;
        int otherAllowed = toB != bitB ? -1 : 0;
        int invert = wanted == tableHolds ? 0 : -1;
        int forA = 0;
        int forB = 0;
        int shared = 0;
        for (int left = grid.line(a, within); left != 0; left &= left - 1) {
            int partner = left & -left;
            int fitting = (table[Integer.numberOfTrailingZeros(left)] ^ invert)
                    & lineB
                    & ((partner & sameAllowed) | (~partner & otherAllowed));
            forA |= fitting != 0 ? partner : 0;
            forB |= fitting;
            shared |= fitting & partner;
        }
        return forA | (long) forB << 16 | (long) shared << 32;
    }

    private int cellsOf(Grid grid, long supports, int item, int category) {
        int cells = supports != 0 ? CAN_HOLD : 0;
        if (category == within) {
            cells &= (item == a ? partnersOfA(supports) : -1) & (item == b ? partnersOfB(supports) : -1);
        }
        if (inOneRow(supports) == 0) {
            cells &= item == a && category == grid.categoryOf(b) ? ~grid.bitOf(b) : -1;
            cells &= item == b && category == grid.categoryOf(a) ? ~grid.bitOf(a) : -1;
        }
        return cells;
    }

    private static int partnersOfA(long supports) {
        return (int) supports & 0xFFFF;
    }

    private static int partnersOfB(long supports) {
        return (int) supports >>> 16;
    }

    private static int inOneRow(long supports) {
        return (int) (supports >>> 32);
    }
}
