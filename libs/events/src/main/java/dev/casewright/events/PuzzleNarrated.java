package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/** A certified puzzle with its names and story, ready to play. */
public record PuzzleNarrated(PuzzleRequested request, PuzzleRecord record) implements PuzzleStep {}
