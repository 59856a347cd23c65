package dev.casewright.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Does numbered jobs on several threads and hands over the results in order, a batch at a time. It works only a few
 * batches ahead, so memory stays bounded however slow the reader is.
 */
final class Crew implements AutoCloseable {
    /** Long enough that handing over costs nothing, and short enough that no reader notices the wait. */
    private static final long BATCH_NANOS = 20_000_000;

    private static final int LARGEST_BATCH = 256;
    private static final int BATCHES_AHEAD_EACH = 4;

    /** Keeps the results in waiting to a few megabytes on a machine with very many cores. */
    private static final int MOST_JOBS_AHEAD = 8_192;

    private final ExecutorService workers;
    private final int batchesAhead;
    private volatile @Nullable CompletableFuture<?> awaited;
    private volatile boolean stopped;

    Crew(int threads) {
        batchesAhead = threads * BATCHES_AHEAD_EACH;
        workers = Executors.newFixedThreadPool(threads, work -> {
            Thread worker = new Thread(work, "casewright-worker");
            worker.setDaemon(true);
            return worker;
        });
    }

    /** Does jobs {@code from} up to {@code to}. A job's fault is thrown once all results before it are handed over. */
    <T> void run(long from, long to, LongFunction<T> job, Consumer<List<T>> reader) {
        Deque<CompletableFuture<Batch<T>>> ahead = new ArrayDeque<>();
        int largest = Math.max(1, Math.min(LARGEST_BATCH, MOST_JOBS_AHEAD / batchesAhead));
        int size = 1;
        long next = from;
        while (!stopped && (next < to || !ahead.isEmpty())) {
            while (next < to && ahead.size() < batchesAhead) {
                long first = next;
                long end = Math.min(to, first + size);
                ahead.add(CompletableFuture.supplyAsync(() -> Batch.of(first, end, job), workers));
                next = end;
            }
            Batch<T> batch = await(ahead.remove());
            if (batch == null) {
                return;
            }
            reader.accept(batch.results());
            if (batch.fault() != null && !stopped) {
                throw batch.fault();
            }
            long fitting = BATCH_NANOS * batch.results().size() / Math.max(1, batch.nanos());
            size = (int) Math.max(1, Math.min(fitting, Math.min(2L * size, largest)));
        }
    }

    /** Ends a run without waiting for the jobs in hand. Any thread may call it, the reader included. */
    void stop() {
        stopped = true;
        CompletableFuture<?> batch = awaited;
        if (batch != null) {
            batch.cancel(false);
        }
    }

    boolean isStopped() {
        return stopped;
    }

    private <T> @Nullable Batch<T> await(CompletableFuture<Batch<T>> batch) {
        awaited = batch;
        try {
            return stopped ? null : batch.join();
        } catch (CancellationException e) {
            return null;
        }
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }

    private record Batch<T>(List<T> results, @Nullable RuntimeException fault, long nanos) {
        static <T> Batch<T> of(long first, long end, LongFunction<T> job) {
            long began = System.nanoTime();
            List<T> results = new ArrayList<>();
            RuntimeException fault = null;
            try {
                for (long number = first;
                        number < end && !Thread.currentThread().isInterrupted();
                        number++) {
                    results.add(job.apply(number));
                }
            } catch (RuntimeException e) {
                fault = e;
            }
            return new Batch<>(results, fault, System.nanoTime() - began);
        }
    }
}
