package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;

/** A puzzle with several solutions, and two of them. */
record MultipleReport(Puzzle puzzle, Solution first, Solution second) implements Report {
    @Override
    public ObjectNode json() {
        ObjectNode json = Json.object().put("verdict", "multiple");
        json.putArray("solutions").add(PuzzleWriter.solution(puzzle, first)).add(PuzzleWriter.solution(puzzle, second));
        return json;
    }

    @Override
    public String text() {
        return new Page(puzzle)
                .line("More than one solution. Here are two:")
                .table(first)
                .table(second)
                .toString();
    }
}
