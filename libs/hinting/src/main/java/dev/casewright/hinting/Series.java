package dev.casewright.hinting;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The latest samples of a game's metrics, oldest first.
 *
 * @param sampledAt when the last was taken, in milliseconds since 1970
 */
public record Series(List<Map<String, Double>> samples, long sampledAt) {
    static final Series EMPTY = new Series(List.of(), 0);

    public Series {
        samples = List.copyOf(samples);
    }

    Series plus(Map<String, Double> metrics, long at, int kept) {
        return extended(List.of(Map.copyOf(metrics)), Math.max(at, sampledAt), kept);
    }

    /** Repeats the last sample once for each whole period that has passed. */
    Series repeatedUntil(long now, long period, int kept) {
        long periods = Math.max(0, (now - sampledAt) / period);
        if (samples.isEmpty() || periods == 0) {
            return this;
        }
        return extended(
                Collections.nCopies((int) Math.min(periods, kept), samples.get(samples.size() - 1)),
                sampledAt + periods * period,
                kept);
    }

    /** Empty until the window is full of samples that have the metric. */
    Optional<Trend> trend(Metric metric, Strategy strategy, int window) {
        double[] merits = last(samples, window).stream()
                .map(sample -> sample.get(metric.key()))
                .filter(Objects::nonNull)
                .mapToDouble(metric::merit)
                .toArray();
        return merits.length < window ? Optional.empty() : Optional.of(strategy.read(merits));
    }

    private Series extended(List<Map<String, Double>> more, long at, int kept) {
        return new Series(last(Stream.concat(samples.stream(), more.stream()).toList(), kept), at);
    }

    private static <T> List<T> last(List<T> list, int count) {
        return list.subList(Math.max(0, list.size() - count), list.size());
    }
}
