package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A game's board after a move.
 *
 * @param sequence the game's version, which undo and redo raise too
 * @param atMillis when the move was made, since 1970
 */
public record BoardChanged(String gameId, String kind, long sequence, long atMillis, JsonNode position)
        implements BoardEvent {
    @Override
    public String key() {
        return gameId;
    }

    @Override
    public String occasion() {
        return Long.toString(sequence);
    }
}
