package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/** The solver proved the draft unique, minimal and rightly graded. */
public record PuzzleCertified(PuzzleRequested request, PuzzleRecord record) implements PuzzleStep {}
