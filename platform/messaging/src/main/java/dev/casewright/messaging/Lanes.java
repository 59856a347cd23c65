package dev.casewright.messaging;

import dev.casewright.events.Event;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Opens lanes, on which events are turned into other events. Each lane has threads of its own, so slow work on one
 * never holds up another. Records with one key are handled in order, and other keys pass a slow one.
 */
@Singleton
public final class Lanes {
    private static final int RECORDS_IN_HAND = 256;

    private final Inbox inbox;
    private final Publisher publisher;
    private final int threads;

    Lanes(
            Inbox inbox,
            Publisher publisher,
            @ConfigProperty(name = "casewright.lane-threads", defaultValue = "4") int threads) {
        this.inbox = inbox;
        this.publisher = publisher;
        this.threads = threads;
    }

    /**
     * {@code step} may block. Its input is acknowledged only when Kafka has acknowledged all that it returned, and its
     * failures are treated as {@link Inbox} says.
     */
    public <E extends Event> Lane open(String name, Class<E> type, Function<E, List<Event>> step) {
        Executor workers = workers(name);
        KeyedQueue queue = new KeyedQueue(workers, RECORDS_IN_HAND);
        Function<E, Uni<?>> handler = event -> Multi.createFrom()
                .items(() -> step.apply(event).stream())
                .runSubscriptionOn(workers)
                .onItem()
                .transformToUniAndConcatenate(output -> publisher.send(Envelope.of(output)))
                .collect()
                .last();
        return message -> Uni.createFrom()
                .completionStage(queue.add(
                        new Received(message).key(),
                        () -> inbox.consume(message, type, handler).subscribeAsCompletionStage()));
    }

    // Daemon threads that are never interrupted: work cut short by a shutdown is redelivered, not dead-lettered.
    private Executor workers(String name) {
        AtomicInteger count = new AtomicInteger();
        return Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        });
    }
}
