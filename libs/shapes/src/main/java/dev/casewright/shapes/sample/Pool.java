package dev.casewright.shapes.sample;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Patterns;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.util.Objects;

/**
 * The rows of a distribution that have one label, numbered so that a draw is one random number. It keeps a running
 * count for each way to colour a row, which takes 5 KB where a set of rows could take 270.
 */
final class Pool {
    private final RowSet rule;
    private final boolean fits;
    private final Patterns typings;
    private final int[] before = new int[Pattern.COUNT + 1];

    Pool(Distribution distribution, RowSet rule, boolean fits) {
        this.rule = rule;
        this.fits = fits;
        typings = Patterns.where(it -> distribution.types().test(Distribution.typesOf(Row.ofPatterns(0, it))));
        for (int colours = 0; colours < Pattern.COUNT; colours++) {
            boolean allowed = distribution.colours().test(Distribution.coloursOf(Row.ofPatterns(colours, 0)));
            before[colours + 1] = before[colours] + (allowed ? line(colours).count() : 0);
        }
    }

    int size() {
        return before[Pattern.COUNT];
    }

    Row nth(int k) {
        Objects.checkIndex(k, size());
        int colours = Bisection.first(Pattern.COUNT, i -> before[i + 1] > k);
        return Row.ofPatterns(colours, line(colours).nth(k - before[colours]));
    }

    private Patterns line(int colours) {
        Patterns fitting = rule.line(colours);
        return typings.and(fits ? fitting : fitting.not());
    }
}
