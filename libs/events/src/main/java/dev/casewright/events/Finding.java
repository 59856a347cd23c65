package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;
import java.util.List;
import java.util.Map;

/**
 * What one candidate of a job gave.
 *
 * @param failed how many of its drafts failed each condition of the filter
 * @param rejected how many of its matches the solver took out as unfair
 */
public record Finding(List<PuzzleRecord> matches, Map<String, Integer> failed, int rejected) {
    public Finding {
        matches = List.copyOf(matches);
    }
}
