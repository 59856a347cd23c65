package dev.casewright.gateway.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a job has come to so far.
 *
 * @param reason why it failed, if it did
 * @param matches ids of puzzles in the library, in the seed's order
 */
public record JobOutcome(JobState state, @Nullable String reason, List<String> matches) {}
