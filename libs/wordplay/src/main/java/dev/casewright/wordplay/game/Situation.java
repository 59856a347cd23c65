package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.List;

/**
 * What the assessor is told of a game.
 *
 * @param lexicon the word list's reference
 */
record Situation(List<String> rows, String rack, JsonNode lexicon, Written answer, List<Attempt> attempts) {
    static Situation read(JsonNode json) {
        return Json.bind(json, Situation.class);
    }

    /** Without the scores, on which no play's equity depends. */
    Position position() {
        return new Position(Board.of(rows), Rack.of(rack), 0, 0, 0);
    }
}
