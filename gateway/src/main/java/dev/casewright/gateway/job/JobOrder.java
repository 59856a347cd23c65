package dev.casewright.gateway.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Filter;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mining job is asked for. The members mean what the options of {@code generate} do.
 *
 * @param seed null for a new one that nobody can guess
 * @param count how many candidates to examine
 * @param max after how many matches to stop
 */
public record JobOrder(
        String kind,
        JsonNode options,
        String filter,
        @Nullable String seed,
        @Nullable Integer count,
        @Nullable Integer max) {
    static final int MOST_CANDIDATES = 1_000_000;
    static final int MOST_MATCHES = 10_000;

    private static final int LONGEST_NAME = 200;

    static JobOrder read(Field request) {
        request.allowOnly(List.of("kind", "options", "filter", "seed", "count", "max"));
        Field options = request.get("options");
        Field filter = request.get("filter");
        Field seed = request.get("seed");
        return new JobOrder(
                request.get("kind").text(LONGEST_NAME),
                options.isPresent() ? options.node() : Json.object(),
                filter.isPresent() ? filter.text(Filter.MAX_LENGTH) : "",
                seed.isPresent() ? seed.text(LONGEST_NAME) : null,
                limit(request.get("count"), MOST_CANDIDATES),
                limit(request.get("max"), MOST_MATCHES));
    }

    private static @Nullable Integer limit(Field field, int most) {
        return field.isPresent() ? Integer.valueOf(field.integer(1, most)) : null;
    }
}
