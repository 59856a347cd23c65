package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;

/** Draws a puzzle's logic, under placeholder names. */
public interface Drawer extends Role {
    /** The same arguments give the same record. Options that can't be met raise {@code BadInputException}. */
    PuzzleRecord draw(JsonNode options, String seed, long candidate);
}
