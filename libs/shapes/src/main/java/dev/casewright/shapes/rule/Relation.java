package dev.casewright.shapes.rule;

import java.util.ArrayList;
import java.util.List;

/** Something said of two positions. */
interface Relation {
    List<Pair> NEIGHBOURS = List.of(new Pair(0, 1), new Pair(1, 2), new Pair(2, 3));
    List<Pair> MIRRORED = List.of(new Pair(0, 3), new Pair(1, 2));
    List<Pair> ANY_TWO =
            List.of(new Pair(0, 1), new Pair(0, 2), new Pair(0, 3), new Pair(1, 2), new Pair(1, 3), new Pair(2, 3));

    Formula between(int one, int other);

    default Relation not() {
        return (one, other) -> between(one, other).not();
    }

    default Relation and(Relation also) {
        return (one, other) -> between(one, other).and(also.between(one, other));
    }

    default Relation reversed() {
        return (one, other) -> between(other, one);
    }

    /** True when it holds for this many of the pairs. */
    default Formula holdsFor(Amount amount, List<Pair> pairs) {
        List<Formula> parts = new ArrayList<>();
        for (Pair pair : pairs) {
            parts.add(between(pair.one(), pair.other()));
        }
        return amount.of(parts);
    }

    default Formula holdsForAll(List<Pair> pairs) {
        return holdsFor(Amount.atLeast(pairs.size()), pairs);
    }

    record Pair(int one, int other) {}
}
