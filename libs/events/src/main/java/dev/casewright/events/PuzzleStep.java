package dev.casewright.events;

/** An event on the way from a request to its puzzle. */
public interface PuzzleStep extends Event {
    PuzzleRequested request();

    @Override
    default String key() {
        return request().key();
    }

    @Override
    default String occasion() {
        return request().occasion();
    }
}
