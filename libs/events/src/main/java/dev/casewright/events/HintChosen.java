package dev.casewright.events;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** The advice that a hint will give. */
public record HintChosen(String gameId, String kind, long sequence, HintOrder order, JsonNode advice) implements Event {
    @Override
    public String key() {
        return gameId;
    }

    @Override
    public String occasion() {
        return order.hintId();
    }

    @Override
    public Optional<String> pendingHint() {
        return Optional.of(order.hintId());
    }
}
