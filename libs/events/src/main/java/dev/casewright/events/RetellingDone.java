package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/** The answer to {@link RetellingRequested}: the same puzzle under new names and prose. */
public record RetellingDone(String retellingId, PuzzleRecord record) implements Event {
    @Override
    public String key() {
        return retellingId;
    }

    @Override
    public String occasion() {
        return "";
    }
}
