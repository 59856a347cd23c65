package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.random.Dice;
import java.util.Arrays;

/** Chooses the operator of the next clue, by weights that fall as an operator is used. */
final class OperatorMix {
    private static final Op[] OPS = Op.values();
    private static final int FAVOURITE_WEIGHT = 400;
    private static final int CLUES_PER_CONDITIONAL = 8;

    private final int[] weights = new int[OPS.length];
    private final int[] used = new int[OPS.length];
    private final int[] cumulative = new int[OPS.length];
    private final boolean fewConditionals;
    private int total;

    OperatorMix(PuzzleSpec spec) {
        for (int i = 0; i < OPS.length; i++) {
            Op op = OPS[i];
            int rank = spec.prefer().indexOf(op);
            boolean banned = (op == Op.IS && spec.noDirect()) || (needsOrder(op) && spec.categories() <= Cast.HOUR);
            weights[i] = banned ? 0 : rank >= 0 ? 2 * FAVOURITE_WEIGHT / (rank + 2) : defaultWeight(op);
        }
        fewConditionals = limitsConditionals(spec);
    }

    static boolean needsOrder(Op op) {
        return op == Op.BEFORE || op == Op.OFFSET || op == Op.APART;
    }

    static boolean limitsConditionals(PuzzleSpec spec) {
        return spec.story() && !spec.prefer().contains(Op.IF_THEN);
    }

    static int mostConditionals(int clues) {
        return (clues + CLUES_PER_CONDITIONAL - 1) / CLUES_PER_CONDITIONAL;
    }

    Op next(Dice dice) {
        int sum = 0;
        for (int i = 0; i < OPS.length; i++) {
            boolean full = fewConditionals && OPS[i] == Op.IF_THEN && used[i] >= mostConditionals(total + 1);
            sum += full ? 0 : weights[i] * 64 / (2 + used[i]);
            cumulative[i] = sum;
        }
        int roll = dice.below(sum);
        int chosen = 0;
        while (cumulative[chosen] <= roll) {
            chosen++;
        }
        return OPS[chosen];
    }

    /** Counts a clue in, or with -1 out again. */
    void count(Op op, int change) {
        used[Arrays.binarySearch(OPS, op)] += change;
        total += change;
    }

    // Indirect clues come first. `all` is two clues in one, so it appears only when asked for.
    private static int defaultWeight(Op op) {
        return switch (op) {
            case ATTR_EQ -> 24;
            case ATTR_NE -> 20;
            case EITHER -> 14;
            case IF_THEN, BEFORE -> 10;
            case OFFSET, APART, EXACTLY_ONE -> 6;
            case HAS, NOT -> 4;
            case PAIRS, DISTINCT, NONE -> 3;
            case IS -> 1;
            case ALL -> 0;
        };
    }
}
