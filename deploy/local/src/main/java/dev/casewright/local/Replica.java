package dev.casewright.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** One process's place in a stack: its name, its port and its log, which all last through restarts. */
final class Replica {
    private final ServiceCopy copy;
    private final DataFolder data;
    private final HttpClient http;
    private final String name;
    private final Path log;
    private final int port;

    Replica(ServiceCopy copy, int number, int port, DataFolder data, HttpClient http) throws IOException {
        this.copy = copy;
        this.data = data;
        this.http = http;
        this.name = copy.service().replicaName(number);
        this.log = data.newLog(name);
        this.port = port;
    }

    URI url() {
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }

    Program program(Servers servers, Map<String, String> settings) throws IOException {
        Service service = copy.service();
        var environment = new HashMap<>(settings);
        environment.put("QUARKUS_HTTP_HOST", Ports.LOOPBACK);
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(port));
        environment.put("KAFKA_BOOTSTRAP_SERVERS", servers.kafka());
        if (service.database().isPresent()) {
            String database = service.database().get();
            environment.put("CASEWRIGHT_DB_URL", "postgresql://" + servers.postgres() + "/" + database);
            environment.put("CASEWRIGHT_DB_USER", database);
            environment.put("CASEWRIGHT_DB_PASSWORD", data.secret(database));
        }
        if (service == Service.GATEWAY) {
            environment.put("CASEWRIGHT_TOKEN_SECRET", data.secret("token"));
            // On loopback every player is a guest, and there is nobody to cheat.
            environment.putIfAbsent("CASEWRIGHT_DAILY_GUESTS", "ranked");
        }
        return copy.program(name, environment, log);
    }

    boolean isReady() throws InterruptedException {
        var request = HttpRequest.newBuilder(url().resolve("/q/health/ready"))
                .timeout(Duration.ofSeconds(10))
                .build();
        try {
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        } catch (IOException notYet) {
            return false;
        }
    }
}
