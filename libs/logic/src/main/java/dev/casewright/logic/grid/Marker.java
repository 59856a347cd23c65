package dev.casewright.logic.grid;

/** Takes what a rule deduces. Items are numbered {@code category * size + index}. */
public interface Marker {
    /** Rules out each cell of the item's line in that category whose bit is not in {@code allowed}. */
    void keep(int item, int category, int allowed);

    void confirm(int item, int other);

    /** The rule can't hold on this grid. */
    void fail();
}
