package dev.casewright.hinting;

import java.util.stream.IntStream;

/** The ways to read a trend from two or more samples, oldest first. */
enum Strategy {
    /** The last sample against the first. */
    ENDS,
    /** The way that more than half of the steps go, flat steps counted. */
    MAJORITY,
    /** The sign of the least-squares line. */
    SLOPE;

    Trend read(double[] samples) {
        return Trend.of(
                switch (this) {
                    case ENDS -> samples[samples.length - 1] - samples[0];
                    case MAJORITY -> majority(samples, Trend.INCREASING) - majority(samples, Trend.WORSENING);
                    case SLOPE -> covariance(samples);
                });
    }

    private static int majority(double[] samples, Trend way) {
        long steps = IntStream.range(1, samples.length)
                .filter(i -> Trend.of(samples[i] - samples[i - 1]) == way)
                .count();
        return 2 * steps > samples.length - 1 ? 1 : 0;
    }

    // It has the slope's sign. Measuring from the first sample makes a flat series exactly zero.
    private static double covariance(double[] samples) {
        double middle = (samples.length - 1) / 2.0;
        return IntStream.range(0, samples.length)
                .mapToDouble(i -> (i - middle) * (samples[i] - samples[0]))
                .sum();
    }
}
