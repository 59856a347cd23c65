package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import dev.casewright.logic.text.StepJson;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A puzzle with one solution. */
record UniqueReport(
        Puzzle puzzle,
        Solution solution,
        Grade grade,
        List<Integer> spare,
        @Nullable Proof proof) implements Report {

    static UniqueReport of(Puzzle puzzle, Solution solution, boolean withSteps, Budget budget) {
        return new UniqueReport(
                puzzle,
                solution,
                Prover.grade(puzzle, budget),
                Solver.spareClues(puzzle, budget),
                withSteps ? Prover.prove(puzzle, budget) : null);
    }

    @Override
    public boolean isUnique() {
        return true;
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("verdict", "unique");
        json.set("solution", PuzzleWriter.solution(puzzle, solution));
        json.put("grade", grade.label());
        spare.forEach(json.putArray("redundant")::add);
        if (proof != null) {
            ArrayNode steps = json.putArray("steps");
            proof.steps().forEach(step -> steps.add(StepJson.of(puzzle, step)));
        }
        return json;
    }

    @Override
    public String text() {
        Page page = new Page(puzzle)
                .line("One solution. Grade: " + grade.label() + ".")
                .table(solution);
        if (puzzle.culprit() != null) {
            page.heading("The culprit is " + puzzle.nameOf(solution.partnerOf(puzzle.culprit(), 0)) + " ("
                    + puzzle.nameOf(puzzle.culprit()) + ").");
        }
        if (spare.isEmpty()) {
            page.heading("Every clue is needed.");
        } else {
            page.heading(
                            spare.size() == 1
                                    ? "This clue is spare:"
                                    : "These clues are spare. Drop any one and check again, as the rest may then be needed:")
                    .clues(spare);
        }
        if (proof != null) {
            page.heading("Clues:")
                    .clues(IntStream.range(0, puzzle.clues().size()).boxed().toList());
            page.heading("Proof:").steps(proof.folded());
        }
        return page.toString();
    }
}
