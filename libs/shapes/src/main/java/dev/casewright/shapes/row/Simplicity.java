package dev.casewright.shapes.row;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a set's simplest row. A row costs what its colours cost plus what its types cost, so no row is visited. */
final class Simplicity {
    /** One more colour or type outweighs all six changes that a row can have. */
    private static final int COST_OF_A_VALUE = 7;

    private static final int[] COSTS =
            IntStream.range(0, Pattern.COUNT).map(Simplicity::cost).toArray();
    private static final List<Level> LEVELS = Arrays.stream(COSTS)
            .distinct()
            .sorted()
            .mapToObj(cost -> new Level(cost, Patterns.where(pattern -> COSTS[pattern] == cost)))
            .toList();

    private Simplicity() {}

    static Optional<Row> simplest(RowSet rows) {
        Row best = null;
        int least = Integer.MAX_VALUE;
        for (int colours = 0; colours < Pattern.COUNT; colours++) {
            for (Level level : LEVELS) {
                int cost = COSTS[colours] + level.cost();
                if (cost >= least) {
                    break;
                }
                int types = rows.firstTypes(colours, level.patterns());
                if (types >= 0) {
                    best = Row.ofPatterns(colours, types);
                    least = cost;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static int cost(int pattern) {
        int values = 0;
        int changes = 0;
        for (int position = 0; position < Row.LENGTH; position++) {
            values |= 1 << Pattern.at(pattern, position);
            if (position > 0 && Pattern.at(pattern, position) != Pattern.at(pattern, position - 1)) {
                changes++;
            }
        }
        return COST_OF_A_VALUE * Integer.bitCount(values) + changes;
    }

    private record Level(int cost, Patterns patterns) {}
}
