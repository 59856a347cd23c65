package dev.casewright.events;

/**
 * An author asks about a puzzle of their own.
 *
 * @param expiresAtMillis when the author stops waiting, since 1970
 */
public record SolveRequested(String solveId, String kind, PackedJson question, boolean withSteps, long expiresAtMillis)
        implements Event {
    @Override
    public String key() {
        return solveId;
    }

    @Override
    public String occasion() {
        return "";
    }
}
