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
        @Nullable Grade grade,
        @Nullable List<Integer> spare,
        @Nullable Proof proof,
        @Nullable String error)
        implements Report {

    static UniqueReport of(Puzzle puzzle, Solution solution, boolean withSteps, Budget budget) {
        Stages stages = new Stages(budget);
        Grade grade = stages.attempt("the grade", () -> Prover.grade(puzzle, budget));
        List<Integer> spare = stages.attempt("the spare clues", () -> Solver.spareClues(puzzle, budget));
        Proof proof = withSteps ? stages.attempt("the proof", () -> Prover.prove(puzzle, budget)) : null;
        return proof != null && ProofSize.isTooLong(puzzle, proof)
                ? new UniqueReport(puzzle, solution, grade, spare, null, ProofSize.REFUSAL)
                : new UniqueReport(puzzle, solution, grade, spare, proof, stages.error());
    }

    @Override
    public boolean passes() {
        return error == null;
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("verdict", "unique");
        json.set("solution", PuzzleWriter.solution(puzzle, solution));
        if (grade != null) {
            json.put("grade", grade.label());
        }
        if (spare != null) {
            spare.forEach(json.putArray("redundant")::add);
        }
        if (proof != null) {
            ArrayNode steps = json.putArray("steps");
            proof.steps().forEach(step -> steps.add(StepJson.of(puzzle, step)));
        }
        return error == null ? json : json.put("error", error);
    }

    @Override
    public String text() {
        Page page = new Page(puzzle)
                .line("One solution." + (grade == null ? "" : " Grade: " + grade.label() + "."))
                .table(solution);
        if (puzzle.culprit() != null) {
            page.heading("The culprit is " + puzzle.nameOf(solution.partnerOf(puzzle.culprit(), 0)) + " ("
                    + puzzle.nameOf(puzzle.culprit()) + ").");
        }
        if (spare != null && spare.isEmpty()) {
            page.heading("Every clue is needed.");
        } else if (spare != null) {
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
        return page.unfinished(error).toString();
    }
}
