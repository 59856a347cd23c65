package dev.casewright.hinting;

import java.util.Locale;

/** The figures that rules can follow. A kind of puzzle need not report them all. */
enum Metric {
    DENSITY,
    NOTES,
    COVERAGE,
    ACCURACY,
    OPEN_CELLS;

    /** Its name in an assessment and in a rule. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The value, signed so that more is better. */
    double merit(double value) {
        return this == OPEN_CELLS ? -value : value;
    }

    /** Whether it is kept from ranked games, where an offer must tell nothing of the answer. */
    boolean knowsTheAnswer() {
        return this != DENSITY;
    }
}
