package dev.casewright.kinds;

import dev.casewright.input.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game of any kind may be asked for.
 *
 * @param redHerrings whether an offered hint may mislead
 * @param ranked whether offers must ignore every metric that knows the answer
 * @param timeLimitSeconds counted from the start of play, or null for no limit
 */
public record Terms(
        boolean redHerrings, boolean ranked, @Nullable Integer timeLimitSeconds) {
    public static final List<String> FIELDS = List.of("redHerrings", "ranked", "timeLimitSeconds");
    public static final int MAX_TIME_LIMIT = 30 * 24 * 60 * 60;

    /** Reads its own members of a request and leaves the rest. */
    public static Terms read(Field request) {
        Field limit = request.get("timeLimitSeconds");
        return new Terms(
                request.get("redHerrings").flag(),
                request.get("ranked").flag(),
                limit.isPresent() ? Integer.valueOf(limit.integer(1, MAX_TIME_LIMIT)) : null);
    }
}
