package dev.casewright.events;

import java.util.Optional;

/** A player asks for a hint on a board. It travels on the topic of {@link BoardChanged}, so the two stay in order. */
public record HintRequested(BoardChanged board, HintOrder order) implements BoardEvent {
    @Override
    public String key() {
        return board.gameId();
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
