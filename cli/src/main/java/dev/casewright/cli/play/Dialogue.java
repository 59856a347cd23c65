package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;

/** One kind's side of a {@link Shell}: its commands and its pages, for one {@link Game}. */
public interface Dialogue {
    /** What a newcomer needs to begin. */
    String opening();

    /**
     * Carries out a line that is not empty. A slip raises {@code BadInputException}, {@link MarkedSlip} or
     * {@code RefusedException}, and changes nothing.
     * With {@code redrawing}, a person is watching, and is shown what has changed.
     */
    Reply obey(String line, boolean redrawing);

    /** The words that could follow these. */
    List<String> completions(List<String> before);

    /** What to type after the referee's refusal with this code. */
    default Optional<String> remedy(String code) {
        return Optional.empty();
    }

    /** The last page, from {@link Game#reckoning}. */
    String debrief(JsonNode reckoning);

    /** What came of a line, and whether the player is leaving. */
    record Reply(String text, boolean leaving) {}
}
