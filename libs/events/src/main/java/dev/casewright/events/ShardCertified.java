package dev.casewright.events;

import java.util.List;

/** The matches that the solver found fair. */
public record ShardCertified(ShardRequested request, List<Finding> findings) implements ShardStep {}
