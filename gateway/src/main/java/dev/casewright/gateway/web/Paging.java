package dev.casewright.gateway.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Which part of a list is wanted.
 *
 * @param after the {@code next} of the page before, or 0 for the first page
 */
public record Paging(long after, int limit) {

    public static final String AFTER = "after";
    public static final String LIMIT = "limit";

    private static final long LAST_POSITION = 999_999_999_999_999_999L;
    private static final int USUAL_LIMIT = 50;
    private static final int MOST = 200;

    public static Paging of(Call call) {
        long limit = call.count(LIMIT, LAST_POSITION).orElse((long) USUAL_LIMIT);
        if (limit < 1 || limit > MOST) {
            throw new BadInputException(LIMIT, "must be from 1 to " + MOST + ", not " + limit);
        }
        return new Paging(call.count(AFTER, LAST_POSITION).orElse(0L), (int) limit);
    }

    /** How many rows to fetch: one more than are shown, which tells whether there is a next page. */
    public int rows() {
        return limit + 1;
    }

    /** An object with "items", and with "next" unless they are the last. */
    public <T> ObjectNode page(List<T> rows, ToLongFunction<T> position, Function<T, JsonNode> item) {
        ObjectNode page = Json.object();
        if (rows.size() > limit) {
            page.put("next", Long.toString(position.applyAsLong(rows.get(limit - 1))));
        }
        rows.stream().limit(limit).map(item).forEach(page.putArray("items")::add);
        return page;
    }
}
