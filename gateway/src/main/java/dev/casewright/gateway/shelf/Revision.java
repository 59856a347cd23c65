package dev.casewright.gateway.shelf;

import jakarta.persistence.Embeddable;

/** Names one telling of a stored puzzle. Revisions count from 1. */
@Embeddable
public record Revision(String puzzleId, int revision) {}
