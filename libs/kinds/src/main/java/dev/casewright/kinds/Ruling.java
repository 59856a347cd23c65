package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * The result of an act.
 *
 * @param edit made first, as one move, unless it is empty
 * @param reply the members of the answer to the player
 * @param isStep whether it counts as a move even with no edit, though not one to undo. It then raises the game's
 *     version, so the hint rules see a new state, and offers and requests made for the old one lapse.
 */
public record Ruling(Edit edit, JsonNode ledger, Outcome outcome, ObjectNode reply, boolean isStep) {
    public Ruling(Edit edit, JsonNode ledger, Outcome outcome, ObjectNode reply) {
        this(edit, ledger, outcome, reply, false);
    }

    public enum Outcome {
        PLAYING,
        WON,
        LOST
    }
}
