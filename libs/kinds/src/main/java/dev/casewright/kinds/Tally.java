package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.time.Duration;
import java.util.List;

/** What the host of a finished game knows and its kind doesn't. */
public record Tally(Ending ending, Duration played, List<Taken> hints) {
    public Tally {
        hints = List.copyOf(hints);
    }

    /**
     * The result of {@link Match#debrief}: a kind's own account, ended by what every debrief has.
     *
     * @param points an object of the parts that make up the score
     */
    public ObjectNode reckoning(ObjectNode debrief, JsonNode points, int score) {
        hints.stream().filter(Taken::redHerring).map(Taken::id).forEach(debrief.putArray("redHerrings")::add);
        debrief.set("points", points);
        return Json.object().put("score", score).set("debrief", debrief);
    }

    /** A hint that was given. */
    public record Taken(String id, int tier, boolean redHerring) {}
}
