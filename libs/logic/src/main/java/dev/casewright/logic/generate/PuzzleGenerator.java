package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.random.Dice;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws unique, minimal puzzles of the grade asked for. The spec, the dice and {@link #VERSION} fix the result. */
public final class PuzzleGenerator {
    /** Raised whenever a seed would give another puzzle. */
    public static final int VERSION = 1;

    /** A grid with at most this many items is built whole, and a larger one starts from a part of this size. */
    private static final int ITEMS_BUILT_TOGETHER = 18;

    /** Tries at the last layer, which settles who can be the culprit, before the earlier ones are given up too. */
    private static final int ENDINGS = 6;

    /** Far more than the rarest request takes. It only keeps a fault from becoming a hang. */
    private static final int MOST_ATTEMPTS = 200_000;

    private static final List<Integer> EVERY_CATEGORY =
            IntStream.range(0, PuzzleSpec.MAX_CATEGORIES).boxed().toList();

    private final PuzzleSpec spec;
    private final Dice dice;

    /** The culprit's place among the suspects, from least to most named. */
    private final int rank;

    private PuzzleGenerator(PuzzleSpec spec, Dice dice) {
        this.spec = spec;
        this.dice = dice;
        // The last suspect to be placed is most often the least named, so the rank is fixed before any clue.
        rank = dice.below(spec.size());
    }

    public static GeneratedPuzzle generate(PuzzleSpec spec, Dice dice) {
        return generate(spec, dice, RivalFinder.OWN);
    }

    static GeneratedPuzzle generate(PuzzleSpec spec, Dice dice, RivalFinder.Factory rivals) {
        PuzzleGenerator generator = new PuzzleGenerator(spec, dice);
        // Drawn once, like the rank: a false `not` survives the attempts more often than a false `is`.
        boolean liarAffirms = spec.liar() && dice.flip();
        for (int failed = 0; failed < MOST_ATTEMPTS; failed++) {
            Workshop shop = Workshop.open(spec, dice, failed, liarAffirms, rivals);
            Puzzle puzzle = generator.attempt(shop);
            if (puzzle != null) {
                return new GeneratedPuzzle(puzzle, shop.solution());
            }
        }
        throw new IllegalStateException("no puzzle in " + MOST_ATTEMPTS + " attempts at " + spec);
    }

    private @Nullable Puzzle attempt(Workshop shop) {
        List<Integer> order = categoryOrder();
        int first = Math.max(2, ITEMS_BUILT_TOGETHER / spec.size());
        if (first >= order.size()) {
            Item sign = liarsSign(shop, List.of());
            return blame(shop, Draft.begin(shop, order, sign), sign);
        }
        Draft draft = Draft.begin(shop, order.subList(0, first), null);
        for (int next = first; draft != null && next < order.size() - 1; next++) {
            draft = draft.extend(order.get(next), null);
        }
        Puzzle puzzle = null;
        for (int endings = 0; draft != null && puzzle == null && endings < ENDINGS; endings++) {
            Item sign = liarsSign(shop, draft.clues());
            puzzle = blame(shop, draft.extend(order.get(order.size() - 1), sign), sign);
        }
        return puzzle;
    }

    /** A liar has to be chosen before the statements are, so the choice is a guess at who will end up at the rank. */
    private @Nullable Item liarsSign(Workshop shop, List<Clue> soFar) {
        return spec.liar()
                ? shop.signOf(CulpritRules.byMentions(shop.cast().withClues(soFar), dice)
                        .get(rank))
                : null;
    }

    /** The finished puzzle, or null if the suspect at the rank can't be its culprit. */
    private @Nullable Puzzle blame(Workshop shop, @Nullable Draft draft, @Nullable Item liarsSign) {
        if (draft == null || shop.mix().hasTooManyConditionals()) {
            return null;
        }
        Puzzle bare = shop.cast().withClues(dice.shuffled(draft.clues()));
        Item suspect = CulpritRules.byMentions(bare, dice).get(rank);
        Item sign = shop.signOf(suspect);
        if ((liarsSign != null && !liarsSign.equals(sign))
                || (spec.grade() != Grade.EASY && draft.isPlacedBy(CulpritRules.below(spec.grade()), suspect))) {
            return null;
        }
        Puzzle puzzle = new Puzzle(bare.categories(), bare.clues(), sign);
        boolean tooEarly = spec.story()
                && !CulpritRules.isNamedLate(Prover.prove(puzzle, Budget.UNLIMITED), new Mark(suspect, sign, true));
        return tooEarly ? null : puzzle;
    }

    /** The suspects or the places come last where the culprit is to be named late, or statements need both. */
    private List<Integer> categoryOrder() {
        List<Integer> order = dice.shuffled(EVERY_CATEGORY.subList(0, spec.categories()));
        if (spec.story() || spec.liar()) {
            int last = dice.flip() ? Cast.SUSPECT : Cast.culpritCategory(spec.categories());
            Collections.swap(order, order.indexOf(last), order.size() - 1);
        }
        return order;
    }
}
