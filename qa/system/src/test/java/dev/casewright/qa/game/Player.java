package dev.casewright.qa.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.qa.stack.RunningStack;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Someone who calls the gateway, and remembers every answer. Headers are given as names and values in turn. */
public final class Player {
    static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final String gateway;
    private final String token;
    private final Map<String, String> always = new HashMap<>();
    private final List<Answer> answers = new CopyOnWriteArrayList<>();

    /** With an empty token, no Authorization header is sent. */
    public Player(RunningStack stack, String token) {
        this(stack.gatewayUrl(), token);
    }

    private Player(String gateway, String token) {
        this.gateway = gateway;
        this.token = token;
    }

    /** The same caller at another gateway. */
    public Player at(String otherGateway) {
        Player same = new Player(otherGateway, token);
        same.always.putAll(always);
        return same;
    }

    public static Player guest(RunningStack stack) {
        return new Player(
                stack,
                new Player(stack, "")
                        .post("/v1/guests", "")
                        .expect(201)
                        .path("token")
                        .asText());
    }

    public static Player editor(RunningStack stack) {
        return new Player(stack, stack.editorToken());
    }

    /** A backend with a service token, acting for one of its players. */
    public static Player ofBackend(RunningStack stack, String serviceToken, String playerId) {
        Player player = new Player(stack, serviceToken);
        player.always.put("Casewright-Player", playerId);
        return player;
    }

    /** The default case, ready to play. */
    public Game newGame() {
        return newGame("{\"kind\": \"case\"}");
    }

    public Game newGame(String request) {
        JsonNode game = post("/v1/games?wait=60", request).expect(202);
        assertThat(game.path("state").asText()).as(game.toString()).isEqualTo("playing");
        return new Game(this, game.path("id").asText());
    }

    /** The default case, without waiting for it. */
    public Game orderGame() {
        return new Game(
                this,
                post("/v1/games", "{\"kind\": \"case\"}").expect(202).path("id").asText());
    }

    public Answer get(String path, String... headers) {
        return send(request(path, headers));
    }

    public Answer post(String path, String body, String... headers) {
        return send(request(path, headers).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public Answer send(String method, String path, String body, String... headers) {
        return send(request(path, headers).method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    public HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(gateway + path))
                .timeout(Duration.ofSeconds(90))
                .header("Content-Type", "application/json");
        if (!token.isEmpty()) {
            request.header("Authorization", "Bearer " + token);
        }
        always.forEach(request::header);
        for (int i = 0; i < headers.length; i += 2) {
            request.setHeader(headers[i], headers[i + 1]);
        }
        return request;
    }

    public Answer send(HttpRequest.Builder request) {
        Answer answer = new Answer(HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join());
        answers.add(answer);
        return answer;
    }

    /** Sends all the requests before waiting for any answer. */
    public List<Answer> postAtOnce(String path, List<String> bodies, String... headers) {
        var pending = bodies.stream()
                .map(body -> request(path, headers)
                        .POST(HttpRequest.BodyPublishers.ofString(body))
                        .build())
                .map(request -> HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                .toList();
        return pending.stream().map(response -> new Answer(response.join())).toList();
    }

    public List<Answer> answers() {
        return List.copyOf(answers);
    }
}
