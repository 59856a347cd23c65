package dev.casewright.logic.generate;

import dev.casewright.logic.grid.Grid;
import dev.casewright.logic.grid.RuleCompiler;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;

/**
 * What all the layers of one puzzle work with.
 *
 * @param cast the categories, with no clues
 * @param truth the finished grid that every clue is true of
 * @param liarAffirms whether a lying culprit swears an {@code is} rather than a {@code not}
 */
record Workshop(
        PuzzleSpec spec,
        Puzzle cast,
        Solution solution,
        Grid blank,
        Grid truth,
        RuleCompiler compiler,
        OperatorMix mix,
        Dice dice,
        boolean liarAffirms,
        RivalFinder.Factory rivals) {

    static Workshop open(
            PuzzleSpec spec, Dice dice, int failedAttempts, boolean liarAffirms, RivalFinder.Factory rivals) {
        Puzzle cast = Cast.draw(spec, dice);
        Solution solution = Cast.solution(spec.size(), spec.categories(), dice);
        Grid blank = Grid.of(cast);
        Grid truth = blank.copy();
        truth.fill(solution, blank.everyCategory());
        return new Workshop(
                spec,
                cast,
                solution,
                blank,
                truth,
                new RuleCompiler(cast),
                new OperatorMix(spec, failedAttempts),
                dice,
                liarAffirms,
                rivals);
    }

    /** The item by which a suspect would be known as the culprit. */
    Item signOf(Item suspect) {
        return solution.partnerOf(suspect, Cast.culpritCategory(spec.categories()));
    }
}
