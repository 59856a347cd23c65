package dev.casewright.logic.generate;

import dev.casewright.logic.proof.Grade;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.logic.search.Budget;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws unique, minimal puzzles of the grade asked for. The spec, the dice and {@link #VERSION} fix the result. */
public final class PuzzleGenerator {
    /** Raised whenever a seed would give another puzzle. */
    public static final int VERSION = 1;

    /** A grid with at most this many items is built whole, and a larger one starts from a part of this size. */
    private static final int ITEMS_BUILT_TOGETHER = 20;

    private static final int TRIES_PER_LAYER = 4;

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
        while (true) {
            GeneratedPuzzle drawn = generator.attempt(rank);
            if (drawn != null) {
                return drawn;
            }
        }
    }

    private @Nullable GeneratedPuzzle attempt(int rank) {
        Puzzle cast = Cast.draw(spec, dice);
        Solution solution = Cast.solution(spec.size(), spec.categories(), dice);
        ClueBuilder builder = new ClueBuilder(cast, spec, solution, dice);
        if (!build(builder)) {
            return null;
        }
        Puzzle bare = cast.withClues(dice.shuffled(builder.clues()));
        Item suspect = CulpritRules.byMentions(bare, dice).get(rank);
        int everything = (1 << spec.categories()) - 1;
        if (spec.grade() != Grade.EASY
                && builder.solvedBy(CulpritRules.below(spec.grade()), everything)
                        .isPlaced(suspect.index(), everything)) {
            return null;
        }
        Item sign = solution.partnerOf(suspect, Cast.culpritCategory(spec.categories()));
        Puzzle puzzle = new Puzzle(bare.categories(), bare.clues(), sign);
        if (spec.story()
                && !CulpritRules.isNamedLate(Prover.prove(puzzle, Budget.UNLIMITED), new Mark(suspect, sign, true))) {
            return null;
        }
        return new GeneratedPuzzle(puzzle, solution);
    }

    /** The first layer is made to need the grade's own rung. Later ones may use it, but never suppose a cell. */
    private boolean build(ClueBuilder builder) {
        List<Integer> order = categoryOrder();
        int first = Math.min(order.size(), Math.max(2, ITEMS_BUILT_TOGETHER / spec.size()));
        int scope = 0;
        for (int category : order.subList(0, first)) {
            scope |= 1 << category;
        }
        Grade grade = spec.grade();
        if (!builder.complete(scope, grade)
                || (grade != Grade.EASY
                        && builder.solvedBy(CulpritRules.below(grade), scope).isFinished(scope))) {
            return false;
        }
        for (int category : order.subList(first, order.size())) {
            scope |= 1 << category;
            for (int tries = 1; !builder.complete(scope, grade == Grade.EXPERT ? Grade.HARD : grade); tries++) {
                if (tries == TRIES_PER_LAYER) {
                    return false;
                }
            }
        }
        return true;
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
