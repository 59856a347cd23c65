package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import java.util.List;

/** Draws a puzzle's logic, under placeholder names. */
public interface Drawer extends Role {
    /** The same arguments give the same record. Options that can't be met raise {@code BadInputException}. */
    PuzzleRecord draw(JsonNode options, String seed, long candidate);

    /** All that a candidate offers a {@link Miner}. Where it is a whole game, that may be many puzzles, or none. */
    default List<PuzzleRecord> drafts(JsonNode options, String seed, long candidate) {
        return List.of(draw(options, seed, candidate));
    }
}
