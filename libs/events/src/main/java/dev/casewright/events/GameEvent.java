package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/** What other people's backends hear of a game. It holds only what the player may see. */
public sealed interface GameEvent extends Event permits GameStarted, GameFailed, GameMoved, GameHinted, GameFinished {
    String gameId();

    /** The backend's own name for the player, or null where no backend asked for the game. */
    @Nullable
    String playerId();

    /** The backend's own name for its request, or null where it gave none. */
    @Nullable
    String correlationId();

    /** When it happened, since 1970. */
    long atMillis();

    @Override
    default String key() {
        return gameId();
    }

    /** A game starts, fails or finishes only once. */
    @Override
    default String occasion() {
        return "";
    }
}
