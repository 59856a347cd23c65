package dev.casewright.mystery.draw;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.budget.GaveUpException;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.text.StepText;
import dev.casewright.mystery.advice.CaseAssessor;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What editors' tools are told of cases. */
public final class CaseCurator implements Curator {
    private static final List<String> GRADES = Stream.of(Grade.values())
            .filter(grade -> grade != Grade.TRIAL)
            .map(Grade::label)
            .toList();

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public Vocabulary vocabulary() {
        return CaseVocabulary.VOCABULARY;
    }

    @Override
    public List<String> grades() {
        return GRADES;
    }

    @Override
    public String grade(PuzzleRecord record) {
        return record.answer().path("grade").asText();
    }

    @Override
    public ObjectNode optionsFor(String grade) {
        String label = new Field("grade", TextNode.valueOf(grade)).choice("grade", GRADES, known -> known);
        return CaseOptions.read(Field.root(Json.object().put("grade", label))).toJson();
    }

    @Override
    public String origin(PuzzleRecord record) {
        JsonNode categories = record.puzzle().path("categories");
        String source =
                record.generator() == CaseRecord.AUTHORED ? "an author's case" : "drawn case " + record.candidate();
        return source + ", " + categories.path(0).path("items").size() + " suspects by " + categories.size()
                + " categories";
    }

    @Override
    public List<String> steps(PuzzleRecord record) {
        Puzzle puzzle = CaseRecord.of(record).puzzle();
        Budget budget = Budget.standard();
        try {
            Admission.onlySolution(puzzle, budget);
            return Prover.prove(puzzle, budget).folded().stream()
                    .map(step -> StepText.of(puzzle, step))
                    .toList();
        } catch (GaveUpException e) {
            throw Admission.tooHard();
        }
    }

    @Override
    public OptionalInt stepAt(JsonNode position) {
        return CaseAssessor.stepAt(position);
    }

    @Override
    public PuzzleRecord admit(PuzzleRecord record) {
        return Admission.of(record);
    }
}
