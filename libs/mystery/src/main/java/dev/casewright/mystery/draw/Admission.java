package dev.casewright.mystery.draw;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes in a record from outside. It must be sound, but needn't keep the generator's further promises, such as having
 * no spare clue. No message quotes the answer.
 */
final class Admission {
    private Admission() {}

    static PuzzleRecord of(PuzzleRecord outside) {
        try {
            return examined(outside, Budget.standard());
        } catch (GaveUpException e) {
            throw tooHard();
        }
    }

    static Solution onlySolution(Puzzle puzzle, Budget budget) {
        List<Solution> solutions = Solver.solutions(puzzle, 2, budget);
        if (solutions.size() != 1) {
            throw new BadInputException(
                    "puzzle", "has " + (solutions.isEmpty() ? "no" : "more than one") + " solution; solve says why");
        }
        return solutions.get(0);
    }

    static BadInputException tooHard() {
        return new BadInputException("puzzle", "could not be proved in " + Budget.STANDARD.toSeconds() + " seconds");
    }

    private static PuzzleRecord examined(PuzzleRecord outside, Budget budget) {
        RecordShape.check(Field.root(Json.tree(outside)));
        CaseRecord record = CaseRecord.of(outside);
        Puzzle puzzle = record.puzzle();
        Item sign = puzzle.culprit();
        if (sign == null || sign.category() == CaseRecord.SUSPECTS) {
            throw new BadInputException("puzzle.culprit", "must be an item that is not a suspect");
        }
        Solution solution = onlySolution(puzzle, budget);
        boolean liar = record.hasLiar();
        if (liar && !speakers(puzzle).equals(puzzle.itemsOf(CaseRecord.SUSPECTS))) {
            throw RecordShape.damaged("options.liar", "the suspects don't make one statement each");
        }
        Layout layout = outside.layout() == null ? null : record.layout();
        if (layout != null) {
            refuse("layout", LayoutCheck.objection(layout, puzzle, liar));
        }
        Traits traits = new Traits(puzzle, solution, layout, liar, budget);
        refuse("answer", answerObjection(outside, record, traits));
        refuse("layout", stageObjection(layout, solution, traits));
        if (outside.story() != null) {
            RecordShape.checkFiles(record);
        }
        return outside.identified(
                LogicDigest.of(puzzle), CaseVocabulary.TAGGER.tags(traits), CaseVocabulary.TAGGER.stats(traits));
    }

    private static List<Item> speakers(Puzzle puzzle) {
        return puzzle.clues().stream()
                .flatMap(clue -> Statement.of(puzzle, clue).stream())
                .map(Statement::speaker)
                .sorted()
                .toList();
    }

    private static Optional<String> answerObjection(PuzzleRecord outside, CaseRecord record, Traits traits) {
        try {
            return CaseCertifier.toAnswer(outside, record, traits.grade());
        } catch (BadInputException e) {
            // The reason may quote a row of the answer, so only the place is passed on.
            return Optional.of(e.place() + " can't be read");
        }
    }

    private static Optional<String> stageObjection(@Nullable Layout layout, Solution solution, Traits traits) {
        return layout == null
                ? Optional.empty()
                : Stage.objection(traits.puzzle(), solution, traits.grade(), Stage.allOf(layout));
    }

    private static void refuse(String place, Optional<String> objection) {
        if (objection.isPresent()) {
            throw RecordShape.damaged(place, objection.get());
        }
    }
}
