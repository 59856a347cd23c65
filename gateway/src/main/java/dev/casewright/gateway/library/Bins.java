package dev.casewright.gateway.library;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sorts a stat's values into bins of one round width. Edges are decimals, so a filter can name a bin exactly. */
final class Bins {

    static final int MOST = 20;

    private static final List<Integer> ROUND_NUMBERS = List.of(1, 2, 5);
    private static final int FINEST_POWER = -6;

    private Bins() {}

    /** Holds the values from {@code from} up to, and without, {@code to}. */
    record Bin(double from, double to, long count) {}

    /** From how often each value occurs. There must be at least one. */
    static List<Bin> of(NavigableMap<Double, Long> counts) {
        BigDecimal width = width(counts);
        BigDecimal first = index(counts.firstKey(), width);
        long[] sums = new long[index(counts.lastKey(), width).subtract(first).intValueExact() + 1];
        counts.forEach(
                (value, count) -> sums[index(value, width).subtract(first).intValueExact()] += count);
        return IntStream.range(0, sums.length)
                .mapToObj(i -> {
                    BigDecimal from = first.add(BigDecimal.valueOf(i)).multiply(width);
                    return new Bin(from.doubleValue(), from.add(width).doubleValue(), sums[i]);
                })
                .toList();
    }

    /** The narrowest that needs few enough bins. Whole numbers are never split finer than 1. */
    private static BigDecimal width(NavigableMap<Double, Long> counts) {
        boolean whole = counts.keySet().stream().allMatch(value -> value == Math.rint(value));
        return Stream.iterate(whole ? 0 : FINEST_POWER, power -> power + 1)
                .flatMap(power -> ROUND_NUMBERS.stream().map(round -> BigDecimal.valueOf(round, -power)))
                .filter(width -> index(counts.lastKey(), width)
                                .subtract(index(counts.firstKey(), width))
                                .compareTo(BigDecimal.valueOf(MOST))
                        < 0)
                .findFirst()
                .orElseThrow();
    }

    private static BigDecimal index(double value, BigDecimal width) {
        return BigDecimal.valueOf(value).divide(width, 0, RoundingMode.FLOOR);
    }
}
