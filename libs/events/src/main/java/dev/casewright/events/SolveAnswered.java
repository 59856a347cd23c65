package dev.casewright.events;

import org.jspecify.annotations.Nullable;

/**
 * The solver's answer to {@link SolveRequested}.
 *
 * @param report null if it is too large for a record
 */
public record SolveAnswered(String solveId, @Nullable PackedJson report) implements Event {
    @Override
    public String key() {
        return solveId;
    }

    @Override
    public String occasion() {
        return "";
    }
}
