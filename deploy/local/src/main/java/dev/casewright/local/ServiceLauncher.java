package dev.casewright.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;

/** One service's place in a stack: its port, its log, and a copy of its jars that no rebuild can pull away. */
final class ServiceLauncher {
    private final Service service;
    private final DataFolder data;
    private final HttpClient http;
    private final Path copy;
    private final Path log;
    private final int port;

    ServiceLauncher(Service service, Plan plan, DataFolder data, HttpClient http) throws IOException {
        this.service = service;
        this.data = data;
        this.http = http;
        this.copy = data.scratch().resolve(service.module());
        this.log = data.newLog(service.module());
        this.port = service == Service.GATEWAY ? plan.port() : Ports.pick();
        Path built = plan.checkout().resolve(service.module()).resolve("target/quarkus-app");
        if (!Files.exists(built.resolve("quarkus-run.jar"))) {
            throw StartFailure.broken(service.module() + " is not built: there is no quarkus-run.jar in " + built);
        }
        FileUtils.copyDirectory(built.toFile(), copy.toFile());
    }

    URI url() {
        return URI.create("http://" + Ports.LOOPBACK + ":" + port);
    }

    Program program(Servers servers, Map<String, String> settings) throws IOException {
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
        }
        var arguments = new ArrayList<String>();
        arguments.add(service == Service.GATEWAY ? "-Xmx320m" : "-Xmx192m");
        if (!service.searches()) {
            arguments.add("-XX:TieredStopAtLevel=1");
        }
        arguments.addAll(List.of("-jar", copy.resolve("quarkus-run.jar").toString()));
        return Program.java(service.module(), arguments, environment, copy, log);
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
