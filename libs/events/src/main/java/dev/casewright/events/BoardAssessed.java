package dev.casewright.events;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The solver's view of a board. {@code order} and {@code advice} are there when a hint was asked for. */
public record BoardAssessed(
        String gameId,
        String kind,
        long sequence,
        long atMillis,
        SortedMap<String, Double> metrics,
        @Nullable HintOrder order,
        @Nullable ObjectNode advice)
        implements Event {
    @Override
    public String key() {
        return gameId;
    }

    @Override
    public String occasion() {
        return sequence + "/" + pendingHint().orElse("");
    }

    @Override
    public Optional<String> pendingHint() {
        return Optional.ofNullable(order).map(HintOrder::hintId);
    }
}
