package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/** An editor wants a puzzle of the library told in another theme. */
public record RetellingRequested(String retellingId, PuzzleRecord record, String theme) implements Event {
    @Override
    public String key() {
        return retellingId;
    }

    @Override
    public String occasion() {
        return "";
    }
}
