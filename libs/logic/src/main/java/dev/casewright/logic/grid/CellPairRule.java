package dev.casewright.logic.grid;

/** Any compound of two cells, by its truth table. Most clues are of this sort, so it runs in constant time. */
final class CellPairRule extends Rule {
    /** Tables have bit {@code 2 * first + second} set where the compound holds. */
    static final int EITHER = 0b1110;

    static final int EXACTLY_ONE = 0b0110;
    static final int IF_THEN = 0b1011;

    private static final int FIRST_HOLDS = 0b1100;
    private static final int SECOND_HOLDS = 0b1010;
    private static final int ALL = 0b1111;

    private final CellRule first;
    private final CellRule second;
    private final int table;
    /** The table by whether each cell is confirmed, which differs where a part is a {@code not}. */
    private final int cellTable;

    private final boolean oneBlock;

    CellPairRule(CellRule first, CellRule second, int table) {
        super(new int[] {first.lines[0], first.lines[1], second.lines[0], second.lines[1]}, 4);
        this.first = first;
        this.second = second;
        this.table = table;
        int byFirstCell = first.together ? table : (table & FIRST_HOLDS) >> 2 | (table & ~FIRST_HOLDS) << 2;
        cellTable =
                second.together ? byFirstCell : (byFirstCell & SECOND_HOLDS) >> 1 | (byFirstCell & ~SECOND_HOLDS) << 1;
        oneBlock = first.sharesBlockWith(second);
    }

    @Override
    int truth(Grid grid) {
        int possible = possibleCases(grid);
        return ((possible & table) != 0 ? CAN_HOLD : 0) | ((possible & ~table) != 0 ? CAN_FAIL : 0);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        int one = first.outcomes(grid, item, category);
        int two = second.outcomes(grid, item, category);
        int result = 0;
        for (int row = 0; row < 4; row++) {
            int cells = side(one, row >= 2) & side(two, (row & 1) != 0);
            result |= (table >> row & 1) != 0 ? cells : cells << 16;
        }
        return result;
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        int possible = possibleCases(grid);
        int left = possible & (wanted ? table : ~table);
        if (left == 0) {
            marker.fail();
        } else if (left != possible) {
            settle(first, grid, marker, left, FIRST_HOLDS);
            settle(second, grid, marker, left, SECOND_HOLDS);
        }
    }

    @Override
    public void narrow(Grid grid, Marker marker, boolean wanted) {
        int cases = wanted ? cellTable : ~cellTable;
        if (!oneBlock) {
            readOff(grid, marker, wanted);
        } else if (first.a == second.a) {
            marker.keep(first.a, first.categoryB, onOneLine(cases, first.bitB, second.bitB));
        } else if (first.b == second.b) {
            marker.keep(first.b, first.categoryA, onOneLine(cases, first.bitA, second.bitA));
        } else {
            place(grid, marker, cases, first.a, second.a, first.categoryB, first.bitB, second.bitB);
            place(grid, marker, cases, first.b, second.b, first.categoryA, first.bitA, second.bitA);
        }
    }

    @Override
    boolean narrowsOnce(boolean wanted) {
        return oneBlock && (first.a == second.a || first.b == second.b);
    }

    /** The partners that make one of the cases true, where both cells belong to one item. */
    private static int onOneLine(int cases, int bitOne, int bitTwo) {
        return (ifCase(cases, 0) & ~bitOne & ~bitTwo)
                | (ifCase(cases, 1) & ~bitOne & bitTwo)
                | (ifCase(cases, 2) & bitOne & ~bitTwo)
                | (ifCase(cases, 3) & bitOne & bitTwo);
    }

    /** All ones or all zeros, which spares the processor a branch that it could not predict. */
    private static int ifCase(int cases, int row) {
        return -(cases >> row & 1);
    }

    /** Keeps the partners that the two cells' items on one side of the block can have in one of the cases. */
    private static void place(
            Grid grid, Marker marker, int cases, int one, int two, int category, int bitOne, int bitTwo) {
        int lineOne = grid.line(one, category);
        int lineTwo = grid.line(two, category);
        // What the other item can take when this one is in its cell, and when it is out of it.
        int twoIfIn = lineTwo & ((ifCase(cases, 3) & bitTwo) | (ifCase(cases, 2) & ~bitTwo));
        int twoIfOut = lineTwo & ((ifCase(cases, 1) & bitTwo) | (ifCase(cases, 0) & ~bitTwo));
        int oneIfIn = lineOne & ((ifCase(cases, 3) & bitOne) | (ifCase(cases, 1) & ~bitOne));
        int oneIfOut = lineOne & ((ifCase(cases, 2) & bitOne) | (ifCase(cases, 0) & ~bitOne));
        marker.keep(one, category, (bitOne & besides(twoIfIn)) | (~bitOne & besides(twoIfOut)));
        marker.keep(two, category, (bitTwo & besides(oneIfIn)) | (~bitTwo & besides(oneIfOut)));
    }

    /** The partners that leave another item at least one of these. */
    private static int besides(int partners) {
        int any = -partners >> 31;
        int several = -(partners & (partners - 1)) >> 31;
        return (any & ~partners) | several;
    }

    private int possibleCases(Grid grid) {
        return cases(first.truth(grid), FIRST_HOLDS) & cases(second.truth(grid), SECOND_HOLDS);
    }

    private static int cases(int truth, int whereItHolds) {
        return truth == OPEN ? ALL : truth == CAN_HOLD ? whereItHolds : ALL ^ whereItHolds;
    }

    private static void settle(CellRule part, Grid grid, Marker marker, int cases, int whereItHolds) {
        if ((cases & whereItHolds) == 0 || (cases & ~whereItHolds) == 0) {
            part.readOff(grid, marker, (cases & whereItHolds) != 0);
        }
    }
}
