package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.random.Dice;
import java.util.Arrays;

/** Chooses the operator of the next clue, by weights that fall as an operator is used. */
final class OperatorMix {
    private static final Op[] OPS = Op.values();
    private static final int FAVOURITE_WEIGHT = 400;
    private static final int ATTEMPTS_PER_FADE = 50;
    private static final int CLUES_PER_CONDITIONAL = 8;

    private final int[] weights = new int[OPS.length];
    private final int[] used = new int[OPS.length];
    private final int[] cumulative = new int[OPS.length];
    private final boolean fewConditionals;
    private int total;

    /** Some preferences all but exclude a grade, as {@code is} does {@code hard}, so they fade as attempts fail. */
    OperatorMix(PuzzleSpec spec, int failedAttempts) {
        int favourite = FAVOURITE_WEIGHT / (1 + failedAttempts / ATTEMPTS_PER_FADE);
        for (int i = 0; i < OPS.length; i++) {
            Op op = OPS[i];
            int rank = spec.prefer().indexOf(op);
            boolean banned = (op == Op.IS && spec.noDirect()) || (needsOrder(op) && spec.categories() <= Cast.HOUR);
            weights[i] = banned ? 0 : defaultWeight(op) + (rank >= 0 ? 1 + 2 * favourite / (rank + 2) : 0);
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
            boolean full = fewConditionals && OPS[i] == Op.IF_THEN && used[i] >= mostConditionals(total / 2 + 1);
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

    boolean hasTooManyConditionals() {
        return fewConditionals && used[Arrays.binarySearch(OPS, Op.IF_THEN)] > mostConditionals(total);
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
