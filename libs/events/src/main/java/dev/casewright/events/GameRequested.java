package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/**
 * A backend asks for a game for one of its players. The game's options stand beside these members, as they do in an HTTP
 * request, and only the kind reads them.
 */
public record GameRequested(
        String playerId,
        String correlationId,
        @Nullable String kind,
        @Nullable String seed,
        @Nullable String daily,
        @Nullable String puzzle)
        implements Event {
    @Override
    public String key() {
        return playerId;
    }

    @Override
    public String occasion() {
        return correlationId;
    }
}
