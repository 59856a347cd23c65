package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/** The player was given a hint. */
public record GameHinted(
        String gameId,
        @Nullable String playerId,
        @Nullable String correlationId,
        String hintId,
        int tier,
        String text,
        long atMillis)
        implements GameEvent {
    @Override
    public String occasion() {
        return hintId;
    }
}
