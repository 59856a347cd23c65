package dev.casewright.models;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.casewright.input.HttpReplies;
import dev.casewright.models.Failure.Sort;
import dev.casewright.writing.Fallback;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;

/**
 * Carries LangChain4j's requests. Its own transport drops an error's headers, Retry-After among them, and its time-out
 * stops counting when the headers arrive.
 *
 * @param inspector sees a successful body before LangChain4j does, and may raise a {@link Failure}
 */
record Transport(java.net.http.HttpClient http, Key key, Deadline deadline, Consumer<String> inspector)
        implements HttpClient, HttpClientBuilder {
    private static final int MOST_BYTES = 2 << 20;

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        HttpResponse<byte[]> response = exchange(request);
        String body = new String(response.body(), UTF_8);
        if (response.statusCode() / 100 != 2) {
            throw new ErrorReply(response.statusCode(), response.headers(), body).failure(key);
        }
        inspector.accept(body);
        return SuccessfulHttpResponse.builder()
                .statusCode(response.statusCode())
                .headers(response.headers().map())
                .body(body)
                .build();
    }

    private HttpResponse<byte[]> exchange(HttpRequest request) {
        var post = java.net.http.HttpRequest.newBuilder(URI.create(request.url()))
                .POST(BodyPublishers.ofString(request.body()));
        request.headers().forEach((name, values) -> values.forEach(value -> post.header(name, value)));
        try {
            return HttpReplies.whole(http, post.build(), MOST_BYTES, deadline.left())
                    .orElseThrow(
                            () -> new Failure(Fallback.UNREACHABLE, Sort.LASTING, "the reply is longer than 2 MiB"));
        } catch (TimeoutException e) {
            throw new Failure(Fallback.TIME_OUT, Sort.LASTING, "no whole reply came within the time-out");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(Fallback.TIME_OUT, Sort.OWN, "the call was interrupted");
        } catch (ExecutionException e) {
            String what = e.getCause() instanceof ConnectException
                    ? "can't connect to " + URI.create(request.url()).getRawAuthority()
                    : "the connection failed: " + ErrorReply.excerpt(String.valueOf(e.getCause()), key);
            throw new Failure(Fallback.UNREACHABLE, Sort.PASSING, what);
        }
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("a reply is guarded whole, so none is streamed");
    }

    @Override
    public HttpClient build() {
        return this;
    }

    // The deadline stands in for both of LangChain4j's time-outs.

    @Override
    public Duration connectTimeout() {
        return deadline.left();
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration ignored) {
        return this;
    }

    @Override
    public Duration readTimeout() {
        return deadline.left();
    }

    @Override
    public HttpClientBuilder readTimeout(Duration ignored) {
        return this;
    }
}
