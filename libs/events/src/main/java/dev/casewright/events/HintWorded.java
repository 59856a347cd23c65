package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** A hint as its player will see it. */
public record HintWorded(String gameId, String hintId, long sequence, int tier, String text, JsonNode details)
        implements Event {
    @Override
    public String key() {
        return gameId;
    }

    @Override
    public String occasion() {
        return hintId;
    }

    @Override
    public Optional<String> pendingHint() {
        return Optional.of(hintId);
    }
}
