package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;

/** The advice that a hint will give. */
public record HintChosen(String gameId, String kind, long sequence, HintOrder order, JsonNode advice) {}
