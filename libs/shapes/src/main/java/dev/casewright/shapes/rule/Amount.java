package dev.casewright.shapes.rule;

import java.util.List;

/** A range of counts, with both ends included. */
record Amount(int least, int most) {
    static final Amount NONE = exactly(0);
    static final Amount SOME = atLeast(1);

    static Amount exactly(int count) {
        return new Amount(count, count);
    }

    static Amount atLeast(int count) {
        return new Amount(count, Integer.MAX_VALUE);
    }

    static Amount atMost(int count) {
        return new Amount(0, count);
    }

    boolean allows(int count) {
        return least <= count && count <= most;
    }

    /** True when this many of the parts are. */
    Formula of(List<Formula> parts) {
        return new Formula.Count(this, parts);
    }
}
