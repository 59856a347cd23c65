package dev.casewright.messaging;

import dev.casewright.events.Event;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Opens lanes, on which events are turned into other events. Each lane has threads of its own, so slow work on one
 * never holds up another. Records with one key are handled in order, and other keys pass a slow one.
 */
@Singleton
public final class Lanes {
    private final Inbox inbox;
    private final Publisher publisher;
    private final MeterRegistry registry;
    private final int threads;

    Lanes(
            Inbox inbox,
            Publisher publisher,
            MeterRegistry registry,
            @ConfigProperty(name = "casewright.lane-threads", defaultValue = "4") int threads) {
        this.inbox = inbox;
        this.publisher = publisher;
        this.registry = registry;
        this.threads = threads;
    }

    /**
     * {@code step} may block. Its input is acknowledged only when Kafka has acknowledged all that it returned, and its
     * failures are treated as {@link Inbox} says.
     */
    public <E extends Event> Lane open(String name, Class<E> type, Function<E, List<Event>> step) {
        return openNarrow(name, threads, type, step);
    }

    /** A lane with its own number of threads, for work that must not take over the processors. */
    public <E extends Event> Lane openNarrow(String name, int width, Class<E> type, Function<E, List<Event>> step) {
        return lane(name, workers(name, width, Thread.NORM_PRIORITY), type, event -> false, step);
    }

    /** A lane of one thread, for work that no player waits for. Where the JVM honours priorities, it gives way. */
    public <E extends Event> Lane openBackground(String name, Class<E> type, Function<E, List<Event>> step) {
        return lane(name, workers(name, 1, Thread.MIN_PRIORITY), type, event -> false, step);
    }

    /**
     * A lane that catches up: a {@code replaceable} event is acknowledged without its step if, when its turn comes, a
     * later record with its key is already queued.
     */
    public <E extends Event> Lane openSkipping(
            String name, Class<E> type, Predicate<E> replaceable, Function<E, List<Event>> step) {
        return lane(name, workers(name, threads, Thread.NORM_PRIORITY), type, replaceable, step);
    }

    private <E extends Event> Lane lane(
            String name, Executor workers, Class<E> type, Predicate<E> replaceable, Function<E, List<Event>> step) {
        return new StepLane<>(inbox, publisher::send, workers, new LaneMeters(registry, name), type, replaceable, step);
    }

    // Daemon threads that are never interrupted: work cut short by a shutdown is redelivered, not dead-lettered.
    @SuppressWarnings("ThreadPriorityCheck") // Only latency depends on the priority.
    private static Executor workers(String name, int threads, int priority) {
        AtomicInteger count = new AtomicInteger();
        return Executors.newFixedThreadPool(threads, task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            thread.setPriority(priority);
            return thread;
        });
    }
}
