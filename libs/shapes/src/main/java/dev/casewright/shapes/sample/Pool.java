package dev.casewright.shapes.sample;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The rows of a distribution that have one label, numbered so that a draw is one random number. It keeps a running
 * count for each way to colour a row, which takes a few kilobytes where a set of rows would take 210.
 */
final class Pool {
    private final RowSet rule;
    private final boolean fits;
    private final int[] colourings;
    private final int[] typings;
    private final int[] before;

    Pool(Distribution distribution, RowSet rule, boolean fits) {
        this.rule = rule;
        this.fits = fits;
        colourings = patterns(it -> distribution.colours().test(Distribution.coloursOf(Row.ofPatterns(it, 0))));
        typings = patterns(it -> distribution.types().test(Distribution.typesOf(Row.ofPatterns(0, it))));
        before = new int[colourings.length + 1];
        for (int i = 0; i < colourings.length; i++) {
            before[i + 1] = before[i] + count(colourings[i]);
        }
    }

    int size() {
        return before[colourings.length];
    }

    Row nth(int k) {
        int at = Bisection.first(colourings.length, i -> before[i + 1] > k);
        int left = k - before[at];
        for (int typing : typings) {
            if (has(colourings[at], typing) && left-- == 0) {
                return Row.ofPatterns(colourings[at], typing);
            }
        }
        throw new IndexOutOfBoundsException(k);
    }

    private int count(int colouring) {
        int count = 0;
        for (int typing : typings) {
            count += has(colouring, typing) ? 1 : 0;
        }
        return count;
    }

    private boolean has(int colouring, int typing) {
        return rule.has(Row.ofPatterns(colouring, typing)) == fits;
    }

    private static int[] patterns(IntPredicate test) {
        return IntStream.range(0, Pattern.COUNT).filter(test).toArray();
    }
}
