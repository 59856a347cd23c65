package dev.casewright.messaging;

import dev.casewright.events.Event;
import dev.casewright.events.Topic;
import io.smallrye.reactive.messaging.kafka.fault.KafkaDeadLetterQueue;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What can be told of a record that its consumer gave up on. With {@link #failsPuzzle()} the puzzle will never come;
 * with {@link #failsSolve()} the report will never come, and so for a shard and a retelling;
 * with a {@code hintId} that hint will never come; with none of
 * these, a board went unassessed and nobody is waiting.
 *
 * @param origin the topic that the record was on
 * @param key the id of the game, puzzle, solve, shard or retelling; after garbage it may be any text, or empty
 * @param reason a sentence that is safe to show to the player
 */
public record DeadLetter(Topic origin, String key, @Nullable String hintId, String reason) {
    static DeadLetter of(Received letter) {
        String topic = required(letter, KafkaDeadLetterQueue.DEAD_LETTER_TOPIC);
        Topic origin = Arrays.stream(Topic.values())
                .filter(known -> topic.endsWith(known.baseName()))
                .findFirst()
                .orElseThrow(() -> new UndeliverableException("A dead letter comes from an unknown topic."));
        return new DeadLetter(
                origin,
                letter.key(),
                // What an outsider wrote must not pass for a hint that failed.
                origin.audience() == Topic.Audience.INTERNAL
                        ? pendingHint(letter).orElse(null)
                        : null,
                required(letter, KafkaDeadLetterQueue.DEAD_LETTER_REASON));
    }

    public boolean failsPuzzle() {
        return origin.baseName().startsWith("puzzle.");
    }

    public boolean failsSolve() {
        return origin.baseName().startsWith("solve.");
    }

    public boolean failsShard() {
        return origin.baseName().startsWith("shard.");
    }

    public boolean failsRetelling() {
        return origin.baseName().startsWith("retelling.");
    }

    private static String required(Received letter, String header) {
        return letter.header(header)
                .orElseThrow(() -> new UndeliverableException("A dead letter has no " + header + " header."));
    }

    private static Optional<String> pendingHint(Received letter) {
        try {
            return letter.event(Event.class).pendingHint();
        } catch (UndeliverableException unreadable) {
            return Optional.empty();
        }
    }
}
