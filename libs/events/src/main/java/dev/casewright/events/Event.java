package dev.casewright.events;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.UUID;

/** What one service tells another. {@link EventType} lists them all. */
public interface Event {
    /** The Kafka record key: the game, puzzle or shard, for instance. Events with one key on one topic stay in order. */
    String key();

    /** What tells this event from others of the same type and key. */
    String occasion();

    /** The hint that fails if this event can't be handled. */
    default Optional<String> pendingHint() {
        return Optional.empty();
    }

    default EventType eventType() {
        return EventType.of(getClass());
    }

    /** The CloudEvents id. Work that is done twice gives the same id twice, so duplicates can be recognised. */
    default UUID eventId() {
        String name = String.join("\n", eventType().wireName(), key(), occasion());
        return UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
    }
}
