package dev.casewright.gateway.job;

/**
 * A range of candidates that a job has asked for and not yet taken in.
 *
 * @param back whether its findings have come, and wait for those before them
 */
record Shard(long from, long until, boolean back) {}
