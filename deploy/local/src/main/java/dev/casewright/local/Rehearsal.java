package dev.casewright.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Predicate;

/**
 * Plays the opening of a game as a guest whose token is then forgotten. That shows that a game can be played, and has
 * every service load its classes before a real player is waiting.
 */
final class Rehearsal {
    private static final int GAMES = 3;
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient http = LoopbackHttp.client();
    private final URI gateway;
    private String token = "";

    Rehearsal(URI gateway) {
        this.gateway = gateway;
    }

    void run() throws IOException, InterruptedException {
        token = post("/v1/guests", "{}").path("token").asText();
        for (int i = 0; i < GAMES; i++) {
            String path = "/v1/games/"
                    + post("/v1/games?wait=5", "{\"kind\": \"case\"}")
                            .path("id")
                            .asText();
            JsonNode game =
                    await(path, "its case", view -> !view.path("state").asText().equals("preparing"));
            if (!game.path("state").asText().equals("playing")) {
                throw StartFailure.broken("a trial game failed: " + game);
            }
            post(path + "/hints", "{}");
            await(path, "a hint", view -> !view.path("hints").findValues("text").isEmpty());
        }
    }

    private JsonNode await(String path, String what, Predicate<JsonNode> isThere)
            throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(deadline)) {
            JsonNode game = send(request(path));
            if (isThere.test(game)) {
                return game;
            }
            Thread.sleep(100);
        }
        throw StartFailure.broken("a trial game did not get %s within %d s.".formatted(what, PATIENCE.toSeconds()));
    }

    private JsonNode post(String path, String body) throws IOException, InterruptedException {
        return send(request(path)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(gateway.resolve(path)).timeout(PATIENCE);
        return token.isEmpty() ? request : request.header("Authorization", "Bearer " + token);
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw StartFailure.broken("a trial game got status %d from %s: %s"
                    .formatted(response.statusCode(), response.uri().getPath(), response.body()));
        }
        return JSON.readTree(response.body());
    }
}
