package dev.casewright.events;

/** The solver found the draft unfair. */
public record PuzzleRejected(PuzzleRequested request, String reason) implements PuzzleStep {}
