package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;

/**
 * One game at one moment. No method changes it. Malformed requests raise {@code BadInputException}, and well-formed
 * ones that the rules don't allow raise {@link RefusedException}.
 */
public interface Match {
    /** The members of the game as its player sees it, built from an allow-list. Only when over is there an answer. */
    ObjectNode view(boolean over);

    /** The {@code score} and the {@code debrief} of a game that is over. They hold the answer. */
    ObjectNode debrief(Tally tally);

    /** What a move would change. Undo and redo belong to the history and never come here. */
    Edit move(Field move);

    /** Rules on an act other than a move, such as an {@code accusation}. */
    Ruling act(String act, Field request);

    /** All that an {@link Assessor} needs to know. It holds the clues, so it never reaches the player. */
    JsonNode position();
}
