package dev.casewright.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class KeyedQueueTest {
    private final KeyedQueue queue = new KeyedQueue(Runnable::run, 3);
    private final List<String> started = new ArrayList<>();
    private final Map<String, CompletableFuture<Void>> running = new HashMap<>();

    @Test
    void otherKeysPassASlowJobAndItsOwnKeyWaits() {
        add("a1");
        add("a2");
        add("b1");
        assertThat(started).containsExactly("a1", "b1");

        running.get("a1").complete(null);
        assertThat(started).containsExactly("a1", "b1", "a2");

        add("a3");
        assertThat(started).doesNotContain("a3");
    }

    @Test
    void aFailedJobDoesNotHoldUpItsKey() {
        add("a1");
        add("a2");
        running.get("a1").completeExceptionally(new IllegalStateException());
        assertThat(started).containsExactly("a1", "a2");
    }

    @Test
    void aFullQueueHasRoomAsSoonAsAnyJobEnds() {
        assertThat(queue.add("a", CompletableFuture::new).toCompletableFuture()).isCompleted();
        add("b1");
        CompletableFuture<Void> room = queue.add("a", CompletableFuture::new).toCompletableFuture();
        assertThat(room).isNotDone();

        running.get("b1").complete(null);
        assertThat(room).isCompleted();
    }

    /** The job's key is its first letter. */
    private void add(String job) {
        queue.add(job.substring(0, 1), () -> {
            started.add(job);
            return running.computeIfAbsent(job, name -> new CompletableFuture<>());
        });
    }
}
