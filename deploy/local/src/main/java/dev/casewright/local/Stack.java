package dev.casewright.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The whole product on one machine. One thread at a time may call it; interrupt that thread to cut a start short. */
public final class Stack {
    private static final Duration TOKEN_LIFE = Duration.ofDays(365);

    private final Plan plan;
    private final Consumer<String> progress;
    private final DataFolder data;
    private final Processes processes;
    private final Tokens tokens;
    private final Map<Service, ServiceLauncher> launchers = new EnumMap<>(Service.class);
    private final Map<Service, Child> running = new EnumMap<>(Service.class);
    private @Nullable EmbeddedServers embedded;
    private @Nullable Servers servers;

    /** Takes the data folder, and ends whatever a killed stack left running on it. Call {@link #close} afterwards. */
    public Stack(Plan plan, Consumer<String> progress) throws IOException, InterruptedException {
        this.plan = plan;
        this.progress = progress;
        data = DataFolder.open(plan.data());
        tokens = new Tokens(data.secret("token"));
        processes = new Processes(data.resolve("up.processes"));
    }

    /** Refuses ports that are taken. Only now can that be told, as an orphan may have held them. */
    void claimPorts() {
        Ports.claim(plan.port(), "--port");
        Ports.claim(plan.kafkaPort(), "--kafka-port");
    }

    /** Returns when every service says that it is ready. */
    public void start() throws IOException, InterruptedException {
        data.clearScratch();
        for (String role : List.of("editor", "service")) {
            DataFolder.writePrivately(data.resolve(role + ".token"), tokens.mint("local-" + role, role, TOKEN_LIFE));
        }
        HttpClient http = LoopbackHttp.client();
        for (Service service : plan.services()) {
            launchers.put(service, new ServiceLauncher(service, plan, data, http));
        }
        servers = plan.servers();
        if (servers == null) {
            progress.accept("Starting Kafka and PostgreSQL");
            embedded = new EmbeddedServers(plan, data);
            servers = embedded.start(processes, progress);
        }
        Provisions.createDatabases(servers(), data);
        Provisions.createTopics(servers(), plan.environment().getOrDefault("CASEWRIGHT_TOPIC_PREFIX", ""));
        progress.accept("Starting the services");
        for (Service service : launchers.keySet()) {
            launch(service, Map.of());
        }
        for (Child child : running.values()) {
            child.awaitReady();
        }
    }

    public Servers servers() {
        return Objects.requireNonNull(servers, "the stack has not started");
    }

    public URI url(Service service) {
        return launcher(service).url();
    }

    public Tokens tokens() {
        return tokens;
    }

    /** Kills a service's process, and returns when its replacement is ready. */
    public void crash(Service service) throws IOException, InterruptedException {
        Child child = Objects.requireNonNull(running.get(service), service + " is not running");
        child.crash();
        child.awaitReady();
    }

    /** Stops a service and leaves it stopped. */
    public void stop(Service service) throws IOException, InterruptedException {
        Child child = running.remove(service);
        if (child != null) {
            Child.stopAll(List.of(child));
        }
    }

    /** Starts a service anew, with these additions to the plan's environment, and returns when it is ready. */
    public void restart(Service service, Map<String, String> settings) throws IOException, InterruptedException {
        stop(service);
        launch(service, settings).awaitReady();
    }

    /** Stops the services, then the servers that they need in order to stop cleanly. */
    public void close() throws IOException, InterruptedException {
        if (embedded != null) {
            // PostgreSQL hears a terminal's Ctrl-C for itself, and may end while the services are still stopping.
            embedded.stopRestarting();
        }
        try (data) {
            try {
                Child.stopAll(running.values());
                if (embedded != null) {
                    embedded.stop();
                }
            } finally {
                processes.close();
            }
            data.clearScratch();
        }
    }

    private Child launch(Service service, Map<String, String> settings) throws IOException {
        var environment = new HashMap<>(plan.environment());
        environment.putAll(settings);
        ServiceLauncher launcher = launcher(service);
        var child = new Child(launcher.program(servers(), environment), launcher::isReady, processes, progress);
        running.put(service, child);
        child.start();
        return child;
    }

    private ServiceLauncher launcher(Service service) {
        return Objects.requireNonNull(launchers.get(service), service + " is not part of this stack");
    }
}
