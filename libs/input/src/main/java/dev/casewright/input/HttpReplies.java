package dev.casewright.input;

import java.io.ByteArrayOutputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Reads a server's reply within limits. The JDK's client has none for a body's size, and its time-out stops counting
 * when the headers arrive.
 */
public final class HttpReplies {
    private HttpReplies() {}

    /** Empty as soon as the body passes {@code mostBytes}. The time-out runs to the body's last byte. */
    public static Optional<HttpResponse<byte[]>> whole(
            HttpClient http, HttpRequest request, int mostBytes, Duration timeOut)
            throws InterruptedException, ExecutionException, TimeoutException {
        CompletableFuture<Void> tooLong = new CompletableFuture<>();
        CompletableFuture<HttpResponse<byte[]>> call =
                http.sendAsync(request, head -> capped(mostBytes, () -> tooLong.complete(null)));
        try {
            CompletableFuture.anyOf(call, tooLong).get(timeOut.toNanos(), TimeUnit.NANOSECONDS);
            return tooLong.isDone() ? Optional.empty() : Optional.of(call.get());
        } finally {
            // Hangs up, so that the server can stop writing.
            call.cancel(true);
        }
    }

    private static BodySubscriber<byte[]> capped(int mostBytes, Runnable onOverflow) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        return BodySubscribers.mapping(
                BodySubscribers.ofByteArrayConsumer(chunk -> chunk.ifPresent(more -> {
                    if (body.size() + more.length > mostBytes) {
                        onOverflow.run();
                    } else {
                        body.writeBytes(more);
                    }
                })),
                end -> body.toByteArray());
    }
}
