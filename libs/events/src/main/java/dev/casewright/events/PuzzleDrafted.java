package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/** A draft that nobody has checked yet. */
public record PuzzleDrafted(PuzzleRequested request, PuzzleRecord record) implements PuzzleStep {}
