package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/** A hint as its player will see it. */
public record HintWorded(String gameId, String hintId, long sequence, int tier, String text, JsonNode details) {}
