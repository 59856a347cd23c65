package dev.casewright.gateway.game;

import jakarta.persistence.Embeddable;

/** The key of a row that is numbered within its game. */
@Embeddable
public record Serial(String gameId, long number) {}
