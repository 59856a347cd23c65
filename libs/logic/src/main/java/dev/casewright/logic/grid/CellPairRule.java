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
    private final boolean oneBlock;

    CellPairRule(CellRule first, CellRule second, int table) {
        super(new int[] {first.lines[0], first.lines[1], second.lines[0], second.lines[1]}, 4);
        this.first = first;
        this.second = second;
        this.table = table;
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
        if (oneBlock) {
            int cases = wanted ? table : ~table;
            place(grid, marker, cases, first.a, second.a, first.categoryB, first.bitB, second.bitB);
            place(grid, marker, cases, first.b, second.b, first.categoryA, first.bitA, second.bitA);
        } else {
            readOff(grid, marker, wanted);
        }
    }

    /** Keeps the partners that the two cells' items on one side of the block can have in one of the cases. */
    private void place(Grid grid, Marker marker, int cases, int one, int two, int category, int bitOne, int bitTwo) {
        int lineOne = grid.line(one, category);
        int lineTwo = grid.line(two, category);
        int keepOne = 0;
        int keepTwo = 0;
        for (int left = cases & ALL; left != 0; left &= left - 1) {
            int row = left & -left;
            int forOne = lineOne & (((row & FIRST_HOLDS) != 0) == first.together ? bitOne : ~bitOne);
            int forTwo = lineTwo & (((row & SECOND_HOLDS) != 0) == second.together ? bitTwo : ~bitTwo);
            keepOne |= forOne & (one == two ? forTwo : besides(forTwo));
            keepTwo |= forTwo & (one == two ? forOne : besides(forOne));
        }
        marker.keep(one, category, keepOne);
        marker.keep(two, category, keepTwo);
    }

    /** The partners that leave another item at least one of these. */
    private static int besides(int partners) {
        return partners == 0 ? 0 : Grid.isSingle(partners) ? ~partners : -1;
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
