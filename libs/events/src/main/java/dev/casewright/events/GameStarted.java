package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/** A game can be played. */
public record GameStarted(
        String gameId,
        @Nullable String playerId,
        @Nullable String correlationId,
        String kind,
        boolean redHerrings,
        boolean ranked,
        @Nullable Integer timeLimitSeconds,
        long atMillis)
        implements GameEvent {}
