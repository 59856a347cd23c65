package dev.casewright.messaging;

import dev.casewright.events.Event;
import dev.casewright.events.EventType;
import dev.casewright.input.Json;

/**
 * An event ready to send, all as text so that it can wait in an outbox row.
 *
 * @param topic the topic's name without the prefix, which is added on sending
 * @param type the CloudEvents type
 * @param id the CloudEvents id
 */
public record Envelope(String topic, String key, String type, String id, String json) {
    public static Envelope of(Event event) {
        EventType type = event.eventType();
        return new Envelope(
                type.topic().baseName(),
                event.key(),
                type.wireName(),
                event.eventId().toString(),
                Json.text(event));
    }

    /** Leaves out the payload, which may hold an answer. */
    @Override
    public String toString() {
        return type + " " + id;
    }
}
