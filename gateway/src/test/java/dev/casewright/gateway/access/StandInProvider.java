package dev.casewright.gateway.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import dev.casewright.input.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jose4j.jwk.JsonWebKey;
import org.jose4j.jwk.JsonWebKeySet;

/** The two documents of an OpenID Connect provider, on loopback. */
final class StandInProvider implements AutoCloseable {
    final List<JsonWebKey> keys = new CopyOnWriteArrayList<>();
    final List<String> fetched = new CopyOnWriteArrayList<>();
    volatile boolean down;

    private final HttpServer server;

    StandInProvider() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        serve(
                "/.well-known/openid-configuration",
                () -> Json.text(Map.of("issuer", url(), "jwks_uri", url() + "/keys")));
        serve("/keys", () -> new JsonWebKeySet(keys).toJson());
        server.start();
    }

    String url() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(String path, Supplier<String> document) {
        server.createContext(path, exchange -> {
            int status = down ? 503 : 200;
            fetched.add(path);
            byte[] body = document.get().getBytes(UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
    }
}
