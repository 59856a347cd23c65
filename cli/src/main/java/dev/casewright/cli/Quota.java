package dev.casewright.cli;

import dev.casewright.catalog.Filter;
import dev.casewright.kinds.Haul;
import org.jspecify.annotations.Nullable;

/**
 * What a search is after.
 *
 * @param count the candidates to examine, or null for the default
 * @param max the matches to stop at, or null to go on
 */
record Quota(
        Filter filter, @Nullable Integer count, @Nullable Integer max) {
    static Quota plain(int count) {
        return new Quota(new Filter.Always(), count, null);
    }

    /** A plain run gives every candidate's puzzles. It remembers nothing, so it may be of any length. */
    boolean isPlain() {
        return filter instanceof Filter.Always && max == null;
    }

    int candidates(Supply supply) {
        int size = supply.size().orElse(Integer.MAX_VALUE);
        return count == null && supply.size().isPresent() ? size : Math.min(size, Haul.candidates(count, max));
    }
}
