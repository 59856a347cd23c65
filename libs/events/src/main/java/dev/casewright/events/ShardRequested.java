package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Asks for a range of a mining job's candidates. Later events of the shard's road carry it along.
 *
 * @param from the first candidate; no two shards of a job have the same
 * @param until the candidate after the last
 * @param wanted after how many matches a worker should stop
 * @param oneEach whether a candidate gives just the puzzle that a new game would get, rather than all that it offers
 */
public record ShardRequested(
        String jobId,
        String kind,
        JsonNode options,
        String filter,
        String seed,
        long from,
        long until,
        int wanted,
        boolean oneEach)
        implements Event {
    private static final String SEPARATOR = "/";

    /** The job that a shard's key names. */
    public static String jobOf(String key) {
        return key.split(SEPARATOR, 2)[0];
    }

    /** Each shard has a key of its own, so that one job spreads over the replicas. */
    @Override
    public String key() {
        return jobId + SEPARATOR + from;
    }

    @Override
    public String occasion() {
        return "";
    }
}
