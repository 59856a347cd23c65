package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * The result of an act.
 *
 * @param edit made first, as one move, unless it is empty
 * @param reply the members of the answer to the player
 */
public record Ruling(Edit edit, JsonNode ledger, Outcome outcome, ObjectNode reply) {
    public enum Outcome {
        PLAYING,
        WON,
        LOST
    }
}
