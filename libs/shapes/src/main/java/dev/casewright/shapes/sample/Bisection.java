package dev.casewright.shapes.sample;

import java.util.function.IntPredicate;

final class Bisection {
    private Bisection() {}

    /** The first number below {@code end} that passes, or {@code end}. All that follow one that passes must pass. */
    static int first(int end, IntPredicate test) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
