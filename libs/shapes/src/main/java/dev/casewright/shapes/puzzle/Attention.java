package dev.casewright.shapes.puzzle;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Patterns;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.Rule;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** What a rule looks at. It is found from the rule's rows, so the phrasing doesn't matter. */
record Attention(boolean coloursOnly, boolean typesOnly, boolean order) {
    private static final Map<Rule, Attention> KNOWN = Collections.synchronizedMap(new WeakHashMap<>());

    // Between them, these two make every rearrangement.
    private static final int[] SWAPPED = rearranged(1, 0, 2, 3);
    private static final int[] TURNED = rearranged(1, 2, 3, 0);

    static Attention of(Rule rule) {
        return KNOWN.computeIfAbsent(rule, unknown -> of(unknown.rows()));
    }

    private static Attention of(RowSet rows) {
        Patterns firstLine = rows.line(0);
        return new Attention(
                rows.equals(RowSet.byColours(
                        colours -> rows.has(Row.ofPatterns(colours, 0)) ? Patterns.ALL : Patterns.NONE)),
                rows.equals(RowSet.byColours(colours -> firstLine)),
                changes(rows, SWAPPED) || changes(rows, TURNED));
    }

    private static boolean changes(RowSet rows, int[] moved) {
        for (int colours = 0; colours < Pattern.COUNT; colours++) {
            for (int types = 0; types < Pattern.COUNT; types++) {
                if (rows.has(Row.ofPatterns(colours, types))
                        != rows.has(Row.ofPatterns(moved[colours], moved[types]))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static int[] rearranged(int... places) {
        return IntStream.range(0, Pattern.COUNT)
                .map(types -> Row.of(IntStream.of(places)
                                .mapToObj(Row.ofPatterns(0, types)::piece)
                                .toList())
                        .types())
                .toArray();
    }
}
