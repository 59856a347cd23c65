package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.SortedMap;

/** Judges a player's position, as given by {@link Match#position}. It keeps no state. */
public interface Assessor extends Role {
    /** Named figures, such as {@code coverage}, that most often know the answer and so never reach the player. */
    SortedMap<String, Double> measure(JsonNode position);

    /** What would help most now, for {@link Narrator#wordHint}. */
    JsonNode advise(JsonNode position);

    /** Advice that is true but leads nowhere: a red herring. */
    JsonNode mislead(JsonNode position);

    /** All that a request for a hint needs. A kind overrides it if its figures and its advice share costly work. */
    default Counsel counsel(JsonNode position, boolean misleading) {
        return new Counsel(measure(position), misleading ? mislead(position) : advise(position));
    }

    record Counsel(SortedMap<String, Double> metrics, JsonNode advice) {}
}
