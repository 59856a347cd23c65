package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The HTTP API of a stack on this machine. It calls as the editor, who may choose seeds. */
final class Gateway {
    private static final Duration LONGEST_CALL = Duration.ofSeconds(15);
    private static final Duration LONGEST_RUN = Duration.ofMinutes(10);

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final long began = System.nanoTime();
    private final URI base;
    private final String token;

    Gateway(String url, Path data) throws IOException {
        this.base = URI.create(url);
        this.token = Files.readString(data.resolve("editor.token")).strip();
    }

    static boolean isOnLoopback(String url) {
        return url.matches("http://127\\.0\\.0\\.1:\\d{1,5}/?");
    }

    /** An answer, and the time from sending the request to having all of it. */
    record Reply(JsonNode body, double millis) {}

    /** A game that is ready to play, as its player sees it. */
    JsonNode open(String seed, int size, int categories) throws IOException, InterruptedException {
        JsonNode request = Json.object()
                .put("kind", "case")
                .put("seed", seed)
                .put("size", size)
                .put("categories", categories);
        return inState("playing", post("/v1/games?wait=10", request)).body();
    }

    Reply move(JsonNode game, JsonNode move) throws IOException, InterruptedException {
        return post(path(game) + "/moves", move);
    }

    Reply hint(JsonNode game) throws IOException, InterruptedException {
        return inState(
                "given", post(path(game) + "/hints?wait=10", Json.object().put("tier", 3)));
    }

    private static String path(JsonNode game) {
        return "/v1/games/" + game.path("id").asText();
    }

    private static Reply inState(String wanted, Reply reply) {
        if (!reply.body().path("state").asText().equals(wanted)) {
            throw new IllegalStateException("expected the state " + wanted + ", but got " + reply.body());
        }
        return reply;
    }

    Reply get(String path) throws IOException, InterruptedException {
        return send(path, HttpRequest.newBuilder().GET());
    }

    Reply post(String path, JsonNode body) throws IOException, InterruptedException {
        return send(path, HttpRequest.newBuilder().POST(HttpRequest.BodyPublishers.ofString(body.toString())));
    }

    private Reply send(String path, HttpRequest.Builder method) throws IOException, InterruptedException {
        HttpRequest request = method.uri(base.resolve(path))
                .timeout(LONGEST_CALL)
                .header("Authorization", "Bearer " + token)
                .header("Content-Type", "application/json")
                .build();
        long sent = System.nanoTime();
        if (sent - began > LONGEST_RUN.toNanos()) {
            throw new IllegalStateException("gave up after " + LONGEST_RUN.toMinutes() + " minutes");
        }
        HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
        double millis = (System.nanoTime() - sent) / 1e6;
        if (response.statusCode() / 100 != 2) {
            throw new IllegalStateException(path + " answered " + response.statusCode() + ": " + response.body());
        }
        return new Reply(Json.parse(response.body()), millis);
    }
}
