package dev.casewright.wordplay.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.wordplay.notation.GameLog;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SitesTest {
    private static final String GAME = "#player1 zoë Zoë\n#player2 ben Ben\n>zoë: ACEHRST 8D CHART +26 26\n";
    private static final Duration BACK_OFF = Duration.ofMillis(10);
    private static final Patience BRISK =
            new Patience(3, Duration.ofSeconds(20), Duration.ZERO, BACK_OFF, Duration.ofSeconds(30));

    private final StandIn site = new StandIn();

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void wooglesIsAskedForTheGameInJson() {
        site.then(200, Json.object().put("gcg", GAME).toString());

        GameLog game = Site.woogles(Map.of(Site.WOOGLES_SETTING, site.base() + "mirror"))
                .fetch("aB3x");

        assertThat(site.requests)
                .extracting(StandIn.Request::line)
                .containsExactly("POST /mirror/api/game_service.GameMetadataService/GetGCG {\"gameId\":\"aB3x\"}");
        assertThat(game.id()).isEqualTo("woogles-aB3x");
        assertThat(game.players().get(0).name()).isEqualTo("Zoë");
    }

    @Test
    void crossTablesIsAskedForTheFileInItsFolder() {
        site.then(exchange -> StandIn.send(exchange, 200, GAME.getBytes(StandardCharsets.ISO_8859_1)));

        GameLog game = Site.crossTables(site.base()).fetch("12345");

        assertThat(site.requests)
                .extracting(StandIn.Request::line)
                .containsExactly("GET /annotated/selfgcg/123/anno12345.gcg");
        assertThat(game.id()).isEqualTo("xt-12345");
        assertThat(game.players().get(0).name()).isEqualTo("Zoë");
    }

    @Test
    void aPastedAddressGivesItsId() {
        assertThat(Stream.of(" aB3x\n", "https://woogles.io/game/aB3x?turn=4", "woogles.io/anno/aB3x/")
                        .map(woogles()::idOf))
                .containsOnly("aB3x");
        assertThat(Stream.of(
                                "042",
                                "https://www.cross-tables.com/annotated.php?u=42#3#",
                                "cross-tables.com/annotated.php?a=1&u=42&b=2",
                                "http://www.cross-tables.com/annotated/selfgcg/0/anno42.gcg")
                        .map(crossTables()::idOf))
                .containsOnly("42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../1", "1?x", "1\"}", "1 2", "-1", "https://example.org/game/1"})
    void whatIsNoIdIsNeverSent(String id) {
        assertFails(woogles(), id, "is not a Woogles game");
        assertFails(crossTables(), id, "is not a cross-tables game");
        assertThat(site.requests).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"127.0.0.1:1", "ftp://127.0.0.1", "http://me:secret@127.0.0.1", "http://127.0.0.1?a", "http://"})
    void aWrongSettingIsNamed(String address) {
        assertThatThrownBy(() -> Site.crossTables(Map.of(Site.CROSS_TABLES_SETTING, address)))
                .hasMessageStartingWith("CASEWRIGHT_XT_URL: a site's address is")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "404|<html>Not here</html>|Woogles has no such game",
                "400|{\"code\":\"invalid_argument\",\"message\":\"no rows in result set\"}|Woogles has no such game",
                "400|{\"message\":\"still being played\"}|Woogles refused to give the game: \"still being played\"",
                "403|<html>Who are you?</html>|Woogles refused to give the game (HTTP 403)",
                "200|<!DOCTYPE html><p>Welcome|Woogles sent a web page instead of the game",
                "200|{}|Woogles sent an answer with no game in it",
                "200|''|Woogles sent an answer with no game in it",
                "200|{\"gcg\":\"#game-type wordsmog\"}|line 1: the variant \"wordsmog\""
            })
    void aLastingFaultIsToldAtOnce(int status, String body, String message) {
        site.then(status, body);

        assertFails(woogles(), "1", message);
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void crossTablesHasTheSamePlainMessages() {
        site.then(404, "").then(200, "\n<html>Search</html>").then(302, "", "Location", "/elsewhere");
        Site crossTables = crossTables();

        assertFails(crossTables, "1", "cross-tables has no such game");
        assertFails(crossTables, "1", "cross-tables sent a web page instead of the game");
        assertFails(crossTables, "1", "cross-tables sent a redirect to \"/elsewhere\"");
        assertThat(site.requests).hasSize(3);
    }

    @Test
    void aPassingFaultIsTriedAgain() {
        site.then(503, "").then(429, "", "Retry-After", "soon").then(200, GAME);

        assertThat(crossTables().fetch("1").turns()).hasSize(1);
    }

    @Test
    void triesAreBounded() {
        site.then(429, "");

        assertFails(crossTables(), "1", "cross-tables is getting too many requests (HTTP 429); gave up after 3 tries");
        assertThat(site.requests).hasSize(3);
    }

    @Test
    void aPauseThatIsAskedForIsKept() {
        site.then(429, "", "Retry-After", "1").then(200, GAME);

        crossTables().fetch("1");

        assertThat(Duration.ofNanos(
                        site.requests.get(1).nanos() - site.requests.get(0).nanos()))
                .isGreaterThan(Duration.ofMillis(990));
    }

    @Test
    void aLongPauseEndsTheAskingForLaterGamesToo() {
        String inAnHour = DateTimeFormatter.RFC_1123_DATE_TIME.format(
                ZonedDateTime.now(ZoneOffset.UTC).plusHours(1));
        site.then(429, "", "Retry-After", inAnHour);
        Site crossTables = crossTables();

        assertFails(crossTables, "1", "(HTTP 429) and has asked for a pause; try again in 3");
        assertFails(crossTables, "2", "cross-tables has asked for a pause");
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void theTimeOutCoversTheBody() {
        site.then(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write('#');
                exchange.getResponseBody().flush();
                Thread.sleep(10);
            }
        });
        Patience hasty = new Patience(2, Duration.ofMillis(150), Duration.ZERO, BACK_OFF, BRISK.longestWait());

        assertFails(new CrossTables(site.base(), hasty), "1", "cross-tables timed out");
    }

    @Test
    void anEndlessBodyIsCutOff() {
        site.then(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 16]);
            }
        });

        assertFails(crossTables(), "1", "too long for a game");
        assertThat(site.requests).hasSize(1);
    }

    @Test
    void aBodyCutShortIsNotTakenForAShortGame() {
        site.then(exchange -> {
            exchange.sendResponseHeaders(200, 5_000);
            exchange.getResponseBody().write(GAME.getBytes(StandardCharsets.ISO_8859_1));
            exchange.getResponseBody().flush();
            throw new IOException("hangs up");
        });

        assertFails(crossTables(), "1", "cross-tables broke off the connection; gave up after 3 tries");
    }

    @Test
    void aSiteThatIsDownIsNamed() throws IOException {
        // Bound but not listening, so the port is ours and refuses.
        try (Socket port = new Socket()) {
            port.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "127.0.0.1:" + port.getLocalPort();

            assertFails(
                    new Woogles(URI.create("http://" + address + "/"), BRISK), "1", "can't be reached at " + address);
        }
    }

    @Test
    void threadsGoOneAtATime() throws Exception {
        site.then(exchange -> {
            site.dawdle();
            StandIn.send(exchange, 200, GAME.getBytes(StandardCharsets.ISO_8859_1));
        });
        Site crossTables = crossTables();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            List<Future<GameLog>> games = Stream.of("1", "2", "3", "4")
                    .map(id -> threads.submit(() -> crossTables.fetch(id)))
                    .toList();

            for (int i = 0; i < games.size(); i++) {
                assertThat(games.get(i).get().id()).isEqualTo("xt-" + (i + 1));
            }
            assertThat(site.mostAtOnce).hasValue(1);
        } finally {
            threads.shutdownNow();
        }
    }

    private Site woogles() {
        return new Woogles(site.base(), BRISK);
    }

    private Site crossTables() {
        return new CrossTables(site.base(), BRISK);
    }

    private static void assertFails(Site site, String id, String message) {
        assertThatThrownBy(() -> site.fetch(id))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
