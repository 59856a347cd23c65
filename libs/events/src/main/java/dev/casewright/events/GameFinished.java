package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/**
 * A game that was played is over.
 *
 * @param outcome {@code won} or {@code lost}
 * @param ending {@code solved}, {@code out-of-attempts}, {@code gave-up} or {@code timed-out}
 */
public record GameFinished(
        String gameId,
        @Nullable String playerId,
        @Nullable String correlationId,
        String outcome,
        String ending,
        int score,
        long seconds,
        int hintsUsed,
        long atMillis)
        implements GameEvent {}
