package dev.casewright.logic.proof;

import org.jspecify.annotations.Nullable;

/**
 * Where a player stands.
 *
 * @param next the easiest step that is not bookkeeping, or null when nothing more follows
 * @param openCells the cells that are neither confirmed nor ruled out once the bookkeeping is done
 */
public record Outlook(@Nullable Step next, int openCells, int cells) {}
