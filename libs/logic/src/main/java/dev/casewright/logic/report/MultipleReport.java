package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.diagnosis.Difference;
import dev.casewright.logic.diagnosis.Suggestion;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.text.ClueText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle with several solutions: two of them, and clues that would leave only the first. */
record MultipleReport(
        Puzzle puzzle,
        Solution first,
        Solution second,
        @Nullable List<Clue> suggestion,
        @Nullable String error) implements Report {

    static MultipleReport of(Puzzle puzzle, Solution first, Solution second, Budget budget) {
        Stages stages = new Stages(budget);
        List<Clue> suggestion = stages.attempt("the suggestion", () -> Suggestion.toLeaveOnly(first, puzzle, budget));
        return new MultipleReport(puzzle, first, second, suggestion, stages.error());
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("verdict", "multiple");
        json.putArray("solutions").add(PuzzleWriter.solution(puzzle, first)).add(PuzzleWriter.solution(puzzle, second));
        ArrayNode differences = json.putArray("differences");
        for (Difference difference : Difference.between(puzzle, first, second)) {
            differences
                    .addObject()
                    .put("item", puzzle.referenceTo(difference.item()))
                    .put("first", puzzle.referenceTo(difference.first()))
                    .put("second", puzzle.referenceTo(difference.second()));
        }
        if (suggestion != null) {
            json.set("suggestion", PuzzleWriter.clues(puzzle, suggestion));
        }
        return error == null ? json : json.put("error", error);
    }

    @Override
    public String text() {
        Page page = new Page(puzzle)
                .line("More than one solution. Here are two:")
                .table(first)
                .table(second)
                .heading("Where they differ:");
        for (Difference difference : Difference.between(puzzle, first, second)) {
            page.line("  The "
                    + puzzle.categories().get(difference.first().category()).name() + " for "
                    + puzzle.nameOf(difference.item()) + " is " + puzzle.nameOf(difference.first())
                    + " in the first and " + puzzle.nameOf(difference.second()) + " in the second.");
        }
        if (suggestion != null) {
            page.heading("To leave only the first, add " + (suggestion.size() == 1 ? "this clue:" : "these clues:"));
            suggestion.forEach(clue ->
                    page.line("  " + ClueText.of(puzzle, clue) + "  " + Json.text(PuzzleWriter.clue(puzzle, clue))));
        }
        return page.unfinished(error).toString();
    }
}
