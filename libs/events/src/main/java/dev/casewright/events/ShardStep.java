package dev.casewright.events;

import java.util.List;

/** An event on the way from a shard's request to its puzzles. */
public interface ShardStep extends Event {
    ShardRequested request();

    /** One for each candidate from the shard's first, in order. They may stop short of its end, but are never none. */
    List<Finding> findings();

    @Override
    default String key() {
        return request().key();
    }

    @Override
    default String occasion() {
        return Integer.toString(findings().size());
    }
}
