package dev.casewright.hinting;

/** Where a metric is heading, in terms of its {@link Metric#merit}: fewer open cells is an increase. */
enum Trend {
    INCREASING,
    STABLE,
    WORSENING;

    /** Above rounding error, and below what one link does to the density of the largest board. */
    private static final double NOISE = 1e-12;

    static Trend of(double change) {
        if (Math.abs(change) <= NOISE) {
            return STABLE;
        }
        return change > 0 ? INCREASING : WORSENING;
    }
}
