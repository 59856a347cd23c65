package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/**
 * A game will never start.
 *
 * @param reason a sentence for people
 * @param code a stable name for programs, the same as in an HTTP problem
 * @param field the member of the request that is at fault, if one is
 */
public record GameFailed(
        String gameId,
        @Nullable String playerId,
        @Nullable String correlationId,
        String reason,
        String code,
        @Nullable String field,
        long atMillis)
        implements GameEvent {}
