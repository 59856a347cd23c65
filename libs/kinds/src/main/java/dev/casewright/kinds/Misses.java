package dev.casewright.kinds;

import dev.casewright.catalog.Filter;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How often each condition of a filter has failed. Counts from any threads or shards add up in any order.
 *
 * @param drafts how many were tested
 * @param failures one count for each of {@link Filter#conditions}, or none if nothing was tested
 */
public record Misses(long drafts, List<Long> failures) {
    public static final Misses NONE = new Misses(0, List.of());

    public Misses {
        failures = List.copyOf(failures);
    }

    public Misses plus(Misses more) {
        if (drafts == 0 || more.drafts == 0) {
            return drafts == 0 ? more : this;
        }
        return new Misses(
                drafts + more.drafts,
                IntStream.range(0, failures.size())
                        .mapToObj(i -> failures.get(i) + more.failures.get(i))
                        .toList());
    }

    /** The condition that failed most, and the first of them in a tie. Empty if none ever failed. */
    public Optional<Worst> worst(Filter filter) {
        long most = failures.isEmpty() ? 0 : Collections.max(failures);
        return most == 0
                ? Optional.empty()
                : Optional.of(new Worst(
                        filter.conditions().get(failures.indexOf(most)).text(), most, drafts));
    }

    /** A condition as it would be typed, and for how many of how many drafts it failed. */
    public record Worst(String condition, long failed, long of) {}
}
