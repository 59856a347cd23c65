package dev.casewright.gateway.job;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Bounds how much of a job is under way, so that it can stop soon and other work never queues far behind it.
 *
 * @param width the most shards that may be out with the workers
 * @param stride the most candidates in a new shard
 */
record Window(int width, int stride) {
    /** How far the others may run ahead of a slow shard, in widths. */
    static final int LEAD = 4;

    /** New shards for the lowest candidates from {@code first} to {@code end} that none of those held, in order, covers. */
    List<Shard> fill(long first, long end, List<Shard> held) {
        long free = width - held.stream().filter(shard -> !shard.back()).count();
        long room = Math.min(free, (long) LEAD * width - held.size());
        List<Shard> added = new ArrayList<>();
        long next = first;
        for (Shard limit : Stream.concat(held.stream(), Stream.of(new Shard(end, end, true)))
                .toList()) {
            // All the others wait for the first, so there is always room for that.
            while (next < limit.from() && (added.size() < room || next == first)) {
                long until = Math.min(next + stride, limit.from());
                added.add(new Shard(next, until, false));
                next = until;
            }
            next = limit.until();
        }
        return added;
    }
}
