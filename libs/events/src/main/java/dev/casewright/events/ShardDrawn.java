package dev.casewright.events;

import java.util.List;

/** Matching drafts that nobody has checked yet. */
public record ShardDrawn(ShardRequested request, List<Finding> findings) implements ShardStep {}
