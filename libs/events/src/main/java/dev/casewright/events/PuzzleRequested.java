package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Asks for a puzzle. Later events of the puzzle's road carry it along.
 *
 * @param puzzleId the asker's name for the request, and the record key: for a game, the game's id
 * @param candidate which draw from the seed to make; each rejection raises it
 * @param redrafts how many drafts for this request have been rejected
 */
public record PuzzleRequested(String puzzleId, String kind, JsonNode options, String seed, long candidate, int redrafts)
        implements Event {
    /** A first request. */
    public PuzzleRequested(String puzzleId, String kind, JsonNode options, String seed, long candidate) {
        this(puzzleId, kind, options, seed, candidate, 0);
    }

    /** The request for the draft that replaces a rejected one. */
    public PuzzleRequested redraft() {
        return new PuzzleRequested(puzzleId, kind, options, seed, candidate + 1, redrafts + 1);
    }

    @Override
    public String key() {
        return puzzleId;
    }

    @Override
    public String occasion() {
        return Long.toString(candidate);
    }
}
