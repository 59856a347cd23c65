package dev.casewright.mystery.advice;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.format.PuzzleWriter;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.Layout;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that assessing a board needs. It travels with every move, so it has no story, no labels and no solution.
 *
 * @param nodes how many nodes the board has
 * @param links how many links it has, idle ones included
 */
public record Position(Puzzle puzzle, Layout layout, Findings findings, int nodes, int links) {
    static Position read(JsonNode json) {
        Wire wire = Json.bind(json, Wire.class);
        Puzzle puzzle = PuzzleReader.puzzle(wire.puzzle());
        List<Mark> claims = Stream.concat(
                        wire.is().stream().map(cell -> mark(cell, true, puzzle.size())),
                        wire.not().stream().map(cell -> mark(cell, false, puzzle.size())))
                .toList();
        return new Position(puzzle, wire.layout(), new Findings(claims, wire.citations()), wire.nodes(), wire.links());
    }

    public JsonNode toJson() {
        return Json.tree(new Wire(
                PuzzleWriter.puzzle(puzzle), layout, cells(true), cells(false), findings.citations(), nodes, links));
    }

    private List<List<Integer>> cells(boolean together) {
        return findings.claims().stream()
                .filter(claim -> claim.together() == together)
                .map(claim -> List.of(number(claim.a()), number(claim.b())))
                .toList();
    }

    private int number(Item item) {
        return item.category() * puzzle.size() + item.index();
    }

    private static Mark mark(List<Integer> cell, boolean together, int size) {
        int a = cell.get(0);
        int b = cell.get(1);
        return new Mark(new Item(a / size, a % size), new Item(b / size, b % size), together);
    }

    /** The JSON form. A cell is its two items, numbered straight through the categories. */
    record Wire(
            JsonNode puzzle,
            Layout layout,
            List<List<Integer>> is,
            List<List<Integer>> not,
            List<Findings.Citation> citations,
            int nodes,
            int links) {}
}
