package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes a record, yet to be told, of an author's own puzzle. It adds no clue and drops none. */
public final class AuthoredCase {
    private AuthoredCase() {}

    /**
     * Raises {@code BadInputException} unless the puzzle can be proved to have one solution.
     *
     * @param suspects the position of the category that holds them
     * @param seed null for the record's id, so that a puzzle is always told in the same way
     * @param notes hears of each thing that was decided for the author
     */
    public static PuzzleRecord of(
            Puzzle written, int suspects, @Nullable String theme, @Nullable String seed, Consumer<String> notes) {
        try {
            Budget budget = Budget.standard();
            Puzzle arranged = Arrangement.of(written, onlySolution(written, budget), suspects, notes);
            Solution solution = onlySolution(arranged, budget);
            Proof proof = Prover.prove(arranged, budget);
            Puzzle puzzle = withSign(arranged, solution, proof, notes);
            return new CaseCurator().admit(record(puzzle, solution, proof.grade(), theme, seed));
        } catch (GaveUpException e) {
            throw new BadInputException(
                    "", Admission.tooHard().reason() + ", which is all the time that a game allows");
        }
    }

    private static Solution onlySolution(Puzzle puzzle, Budget budget) {
        try {
            return Admission.onlySolution(puzzle, budget);
        } catch (BadInputException e) {
            throw new BadInputException("", "the puzzle " + e.reason());
        }
    }

    /** The plot must say how the killer is known without naming them. The match that is proved last keeps them hidden longest. */
    private static Puzzle withSign(Puzzle puzzle, Solution solution, Proof proof, Consumer<String> notes) {
        Item given = puzzle.culprit();
        if (given != null && given.category() != CaseRecord.SUSPECTS) {
            return puzzle;
        }
        Item sign = proof.steps().stream()
                .flatMap(step -> step.concludes().stream())
                .filter(Mark::together)
                .filter(mark ->
                        mark.a().category() == CaseRecord.SUSPECTS || mark.b().category() == CaseRecord.SUSPECTS)
                .map(mark -> mark.a().category() == CaseRecord.SUSPECTS ? mark.b() : mark.a())
                .filter(item -> given == null || solution.rowOf(item) == solution.rowOf(given))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        notes.accept((given == null ? "it has no culprit" : "its culprit is a suspect, whom the plot can't name")
                + ", so the killer is known by " + Names.quote(puzzle.referenceTo(sign)));
        return new Puzzle(puzzle.categories(), puzzle.clues(), sign);
    }

    private static PuzzleRecord record(
            Puzzle puzzle, Solution solution, Grade grade, @Nullable String theme, @Nullable String givenSeed) {
        String id = LogicDigest.of(puzzle);
        String seed = Objects.requireNonNullElse(givenSeed, id);
        Layout layout = LayoutDealer.dealAuthored(puzzle, Dice.of(seed, 0, "layout"));
        String motive = puzzle.nameOf(CaseRecord.culpritRow(puzzle, solution).get(CaseRecord.SECRETS));
        return new PuzzleRecord(
                PuzzleRecord.FORMAT,
                id,
                CaseRecord.KIND,
                seed,
                CaseRecord.AUTHORED,
                0,
                theme == null ? Json.object() : Json.object().put("theme", theme),
                List.of(),
                Json.object(),
                PuzzleWriter.puzzle(puzzle),
                (ObjectNode) Json.tree(layout),
                null,
                CaseRecord.answer(puzzle, solution, grade, motive),
                null);
    }
}
