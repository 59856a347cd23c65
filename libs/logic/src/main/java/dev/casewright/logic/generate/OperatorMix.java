package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Op;
import dev.casewright.logic.random.Dice;
import java.util.Arrays;
import java.util.List;

/** Chooses the operator of the next clue, by weights that fall as an operator is used. */
final class OperatorMix {
    private static final Op[] OPS = Op.values();
    private static final int CONDITIONAL = Arrays.binarySearch(OPS, Op.IF_THEN);
    private static final int FAVOURITE_WEIGHT = 400;
    private static final int ATTEMPTS_PER_FADE = 20;
    private static final int CLUES_PER_CONDITIONAL = 8;

    private final int[] freshWeights = new int[OPS.length];
    private final int[] weights = new int[OPS.length];
    private final int[] used = new int[OPS.length];
    private final boolean fewConditionals;
    private int totalWeight;
    private int clues;

    /** Some preferences all but exclude a grade, as {@code is} does {@code hard}, so they fade as attempts fail. */
    OperatorMix(PuzzleSpec spec, int failedAttempts) {
        int favourite = FAVOURITE_WEIGHT / (1 + failedAttempts / ATTEMPTS_PER_FADE);
        for (int i = 0; i < OPS.length; i++) {
            Op op = OPS[i];
            int rank = spec.prefer().indexOf(op);
            boolean banned = (op == Op.IS && spec.noDirect()) || (needsOrder(op) && spec.categories() <= Cast.HOUR);
            freshWeights[i] = banned ? 0 : 64 * (defaultWeight(op) + (rank >= 0 ? 1 + 2 * favourite / (rank + 2) : 0));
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

    /** Forgets every clue but these. */
    void restart(List<DraftClue> kept) {
        Arrays.fill(used, 0);
        clues = 0;
        totalWeight = 0;
        for (int i = 0; i < OPS.length; i++) {
            weights[i] = freshWeights[i];
            totalWeight += weights[i];
        }
        kept.forEach(clue -> count(clue.clue.op(), 1));
    }

    Op next(Dice dice) {
        // About half the clues will be pruned, and a conditional seldom is.
        boolean full = fewConditionals && used[CONDITIONAL] >= mostConditionals(clues / 2 + 1);
        int chosen;
        do {
            chosen = 0;
            for (int roll = dice.below(totalWeight) - weights[0]; roll >= 0; roll -= weights[chosen]) {
                chosen++;
            }
        } while (full && chosen == CONDITIONAL);
        return OPS[chosen];
    }

    boolean hasTooManyConditionals() {
        return fewConditionals && used[CONDITIONAL] > mostConditionals(clues);
    }

    /** Counts a clue in, or with -1 out again. */
    void count(Op op, int change) {
        int i = Arrays.binarySearch(OPS, op);
        used[i] += change;
        clues += change;
        totalWeight -= weights[i];
        weights[i] = 2 * freshWeights[i] / (2 + used[i]);
        totalWeight += weights[i];
    }

    // Indirect clues come first. `all` is two clues in one, so it appears only when asked for.
    private static int defaultWeight(Op op) {
        return switch (op) {
            case ATTR_EQ, ATTR_NE -> 28;
            case EITHER, IF_THEN -> 12;
            case BEFORE -> 10;
            case OFFSET, APART, NOT -> 5;
            case HAS, EXACTLY_ONE -> 4;
            case PAIRS, DISTINCT, NONE -> 3;
            case IS -> 1;
            case ALL -> 0;
        };
    }
}
