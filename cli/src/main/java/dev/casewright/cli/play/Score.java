package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The last line of a debrief. */
public final class Score {
    private Score() {}

    /** The total of a {@link Game#reckoning}, with the points that make it up. */
    public static String of(JsonNode reckoning) {
        int total = reckoning.path("score").asInt();
        List<String> parts = new ArrayList<>();
        for (var part : reckoning.at("/debrief/points").properties()) {
            if (part.getValue().asInt() != 0) {
                parts.add(part.getKey().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT) + " " + part.getValue());
            }
        }
        return Text.wrap(
                "Score: " + total + (total > 0 && parts.size() > 1 ? " (" + String.join(", ", parts) + ")" : ""));
    }
}
