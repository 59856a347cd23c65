package dev.casewright.logic.generate;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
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

    /** Hundreds of times what the rarest grade takes on average. It only keeps a fault from becoming a hang. */
    private static final int MOST_ATTEMPTS = 200_000;

    private final PuzzleSpec spec;
    private final Dice dice;

    private PuzzleGenerator(PuzzleSpec spec, Dice dice) {
        this.spec = spec;
        this.dice = dice;
    }

    public static GeneratedPuzzle generate(PuzzleSpec spec, Dice dice) {
        // The last suspect to be placed is most often the least named, so the culprit's rank is fixed before any clue.
        int rank = dice.below(spec.size());
        PuzzleGenerator generator = new PuzzleGenerator(spec, dice);
        for (int failed = 0; failed < MOST_ATTEMPTS; failed++) {
            GeneratedPuzzle drawn = generator.attempt(rank, failed);
            if (drawn != null) {
                return drawn;
            }
        }
        throw new IllegalStateException("no puzzle in " + MOST_ATTEMPTS + " attempts at " + spec);
    }

    private @Nullable GeneratedPuzzle attempt(int rank, int failed) {
        Workshop shop = Workshop.open(spec, dice, failed);
        Draft draft = new Draft(shop);
        if (!build(draft)) {
            return null;
        }
        Puzzle bare = shop.cast().withClues(dice.shuffled(draft.clues()));
        Item suspect = CulpritRules.byMentions(bare, dice).get(rank);
        if (shop.mix().hasTooManyConditionals()
                || (spec.grade() != Grade.EASY && draft.isPlacedBy(CulpritRules.below(spec.grade()), suspect))) {
            return null;
        }
        Item sign = shop.solution().partnerOf(suspect, Cast.culpritCategory(spec.categories()));
        Puzzle puzzle = new Puzzle(bare.categories(), bare.clues(), sign);
        if (spec.story()
                && !CulpritRules.isNamedLate(Prover.prove(puzzle, Budget.UNLIMITED), new Mark(suspect, sign, true))) {
            return null;
        }
        return new GeneratedPuzzle(puzzle, shop.solution());
    }

    private boolean build(Draft draft) {
        List<Integer> order = categoryOrder();
        int first = Math.min(order.size(), Math.max(2, ITEMS_BUILT_TOGETHER / spec.size()));
        boolean built = draft.begin(order.subList(0, first));
        for (int next = first; built && next < order.size(); next++) {
            built = draft.extend(order.get(next));
        }
        return built;
    }

    /** In a story, the suspects or the places come last, so that the culprit can be named late. */
    private List<Integer> categoryOrder() {
        List<Integer> order =
                dice.shuffled(IntStream.range(0, spec.categories()).boxed().toList());
        if (spec.story()) {
            int last = dice.flip() ? Cast.SUSPECT : Cast.culpritCategory(spec.categories());
            Collections.swap(order, order.indexOf(last), order.size() - 1);
        }
        return order;
    }
}
