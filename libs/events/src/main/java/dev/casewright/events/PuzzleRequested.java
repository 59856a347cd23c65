package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Asks for a puzzle. Later events of the puzzle's road carry it along.
 *
 * @param puzzleId the asker's name for the request, and the record key: for a game, the game's id
 * @param candidate which draw from the seed to make; each rejection raises it
 */
public record PuzzleRequested(String puzzleId, String kind, JsonNode options, String seed, long candidate) {}
