package dev.casewright.logic.text;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Puzzle;

/** A step as {@code solve --json --steps} writes it. */
public final class StepJson {
    private StepJson() {}

    public static ObjectNode of(Puzzle puzzle, Step step) {
        ObjectNode json = Json.object()
                .put("grade", step.technique().grade().label())
                .put("technique", step.technique().label());
        step.clues().forEach(json.putArray("clues")::add);
        json.set("given", PuzzleWriter.marks(puzzle, step.given()));
        json.set("concludes", PuzzleWriter.marks(puzzle, step.concludes()));
        json.put("text", StepText.of(puzzle, step));
        if (!step.chain().isEmpty()) {
            ArrayNode chain = json.putArray("chain");
            step.chain().forEach(link -> chain.add(of(puzzle, link)));
        }
        return json;
    }
}
