package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.diagnosis.Conflict;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A puzzle with no solution, and the clues to blame. */
record ConflictReport(
        Puzzle puzzle,
        @Nullable List<Integer> conflict,
        @Nullable String error) implements Report {

    static ConflictReport of(Puzzle puzzle, Budget budget) {
        Stages stages = new Stages(budget);
        List<Integer> conflict = stages.attempt("the conflict", () -> Conflict.in(puzzle, budget));
        return new ConflictReport(puzzle, conflict, stages.error());
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("verdict", "none");
        if (conflict != null) {
            conflict.forEach(json.putArray("conflict")::add);
        }
        return error == null ? json : json.put("error", error);
    }

    @Override
    public String text() {
        Page page = new Page(puzzle).line("No solution.");
        if (conflict != null) {
            page.heading(
                            conflict.size() == 1
                                    ? "This clue can never hold:"
                                    : "These clues can't all hold, though without any one of them the rest of this list can:")
                    .clues(conflict);
        }
        return page.unfinished(error).toString();
    }
}
