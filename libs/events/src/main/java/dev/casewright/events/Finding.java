package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;
import java.util.List;

/**
 * What one candidate of a job gave.
 *
 * @param drafts how many were held up to the filter
 * @param failures how many of those failed each of its conditions
 * @param rejected how many matches the solver took out as unfair
 */
public record Finding(List<PuzzleRecord> matches, long drafts, List<Long> failures, int rejected) {
    public Finding {
        matches = List.copyOf(matches);
        failures = List.copyOf(failures);
    }

    /** The same with only the matches that were found fair. */
    public Finding sifted(List<PuzzleRecord> fair) {
        return new Finding(fair, drafts, failures, rejected + matches.size() - fair.size());
    }

    /** The same with each match as it was told. */
    public Finding told(List<PuzzleRecord> stories) {
        return new Finding(stories, drafts, failures, rejected);
    }
}
