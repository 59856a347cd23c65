package dev.casewright.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/**
 * Turns Ctrl-C into a request to stop, and gives the work a moment to finish its line and report. On the command line
 * Ctrl-C shuts the JVM down, and in the shell it interrupts the caller. The work has a thread of its own, since an
 * interrupt would close a file under it.
 */
final class Interruption {
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Runnable stop;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean happened;

    Interruption(Runnable stop) {
        this.stop = stop;
    }

    boolean happened() {
        return happened;
    }

    /** Waits for the work, and throws what it throws. */
    void guard(Runnable work) {
        Thread worker = new Thread(() -> complete(work), "casewright-search");
        Thread hook = new Thread(() -> halt(worker), "casewright-stop");
        worker.setDaemon(true);
        Runtime.getRuntime().addShutdownHook(hook);
        worker.start();
        try {
            ended.get();
        } catch (InterruptedException e) {
            halt(worker);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException fault ? fault : new IllegalStateException(e.getCause());
        } finally {
            forget(hook);
        }
    }

    private void complete(Runnable work) {
        try {
            work.run();
            ended.complete(true);
        } catch (RuntimeException | Error e) {
            ended.completeExceptionally(e);
        }
    }

    private void halt(Thread worker) {
        happened = true;
        stop.run();
        try {
            worker.join(GRACE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // By now it can only be waiting: for a model, or for another run's lock on the file.
        worker.interrupt();
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The JVM is shutting down, and the hook has done its job.
        }
    }
}
