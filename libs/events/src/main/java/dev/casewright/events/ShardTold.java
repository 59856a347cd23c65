package dev.casewright.events;

import java.util.List;

/** Certified matches with their names and stories, ready for the library. */
public record ShardTold(ShardRequested request, List<Finding> findings) implements ShardStep {}
