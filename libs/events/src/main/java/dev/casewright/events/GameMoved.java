package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/**
 * The player changed the board.
 *
 * @param move the move's type, such as {@code link} or {@code undo}
 */
public record GameMoved(
        String gameId,
        @Nullable String playerId,
        @Nullable String correlationId,
        long version,
        String move,
        long atMillis)
        implements GameEvent {
    @Override
    public String occasion() {
        return Long.toString(version);
    }
}
