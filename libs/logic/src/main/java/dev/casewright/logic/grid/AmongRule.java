package dev.casewright.logic.grid;

/** An item's partner in one category is among a fixed set. Constant time. */
final class AmongRule extends Rule {
    private final int subject;
    private final int within;
    private final int among;

    AmongRule(int subject, int within, int among) {
        super(new int[] {lineId(subject, within)}, 1);
        this.subject = subject;
        this.within = within;
        this.among = among;
    }

    @Override
    int truth(Grid grid) {
        int line = grid.line(subject, within);
        return ((line & among) != 0 ? CAN_HOLD : 0) | ((line & ~among) != 0 ? CAN_FAIL : 0);
    }

    @Override
    int outcomes(Grid grid, int item, int category) {
        return item == subject && category == within ? among | ~among << 16 : truth(grid);
    }

    @Override
    boolean narrowsOnce(boolean wanted) {
        return true;
    }

    @Override
    public void readOff(Grid grid, Marker marker, boolean wanted) {
        marker.keep(subject, within, wanted ? among : ~among);
    }
}
