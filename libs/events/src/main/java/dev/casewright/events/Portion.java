package dev.casewright.events;

import dev.casewright.input.Json;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;

/**
 * As much of a shard as a worker does in one go: it stops when time is up, the record is full or there are matches
 * enough. The gateway asks for the rest. The first candidate is always done, so that every shard gets its job further.
 */
public final class Portion {
    static final Duration TIME = Duration.ofMillis(250);

    /** Far below a record's limit, since the gateway stores a portion in one transaction. */
    static final int MOST_BYTES = 256 * 1024;

    private Portion() {}

    /** Does the work for each candidate of the shard. */
    public static List<Finding> of(ShardRequested shard, LongFunction<Finding> work) {
        return of(shard, work, System::nanoTime);
    }

    /** Does further work on each finding of an earlier step. */
    public static List<Finding> of(ShardStep step, UnaryOperator<Finding> work) {
        List<Finding> earlier = step.findings();
        return take(earlier.size(), step.request().wanted(), at -> work.apply(earlier.get((int) at)), System::nanoTime);
    }

    static List<Finding> of(ShardRequested shard, LongFunction<Finding> work, LongSupplier nanos) {
        return take(shard.until() - shard.from(), shard.wanted(), at -> work.apply(shard.from() + at), nanos);
    }

    private static List<Finding> take(long count, int wanted, LongFunction<Finding> work, LongSupplier nanos) {
        long start = nanos.getAsLong();
        List<Finding> findings = new ArrayList<>();
        long bytes = 0;
        int matches = 0;
        do {
            Finding finding = work.apply(findings.size());
            bytes += Json.text(finding).getBytes(StandardCharsets.UTF_8).length + 1;
            if (bytes > MOST_BYTES && !findings.isEmpty()) {
                break;
            }
            findings.add(finding);
            matches += finding.matches().size();
        } while (findings.size() < count && matches < wanted && nanos.getAsLong() - start < TIME.toNanos());
        return findings;
    }
}
