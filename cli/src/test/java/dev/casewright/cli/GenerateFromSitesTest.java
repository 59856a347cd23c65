package dev.casewright.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.casewright.input.Json;
import dev.casewright.wordplay.sites.Site;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Both sites are one stand-in on loopback. */
class GenerateFromSitesTest {
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @BeforeEach
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aMissingGameDoesNotStopTheNext() {
        Run run = run("generate", "woogles", "gone1234", "quiz1234", "--json");

        assertThat(run.records())
                .hasSize(2)
                .allSatisfy(
                        record -> assertThat(record.path("game_id").asText()).contains("quiz1234"));
        assertThat(run.err()).startsWith("casewright: game gone1234: ").contains("Left out 1 game");
        assertThat(run.status()).isEqualTo(Exit.MISUSED);
    }

    @Test
    void aGameIsFetchedOnceAndAFaultInItHasItsLine() {
        Run run = run("generate", "xt", "1234", "1234");

        assertThat(asked).containsExactly("/annotated/selfgcg/12/anno1234.gcg");
        assertThat(run.err()).startsWith("casewright: game 1234, line 4: ");
        assertThat(run.status()).isEqualTo(Exit.WANTING);
    }

    private Run run(String... args) {
        String base = "http://127.0.0.1:" + server.getAddress().getPort();
        return Run.in(Map.of(Site.WOOGLES_SETTING, base, Site.CROSS_TABLES_SETTING, base), "", args);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            asked.add(exchange.getRequestURI().getPath());
            String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String body = request.isEmpty()
                    ? Games.BROKEN
                    : Json.object().put("gcg", Games.QUIZ).toString();
            exchange.sendResponseHeaders(request.contains("gone") ? 404 : 200, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
