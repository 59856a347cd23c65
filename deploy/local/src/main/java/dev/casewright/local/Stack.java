package dev.casewright.local;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    private final HttpClient http = LoopbackHttp.client();
    private final Map<Service, ServiceCopy> copies = new EnumMap<>(Service.class);
    private final Map<Service, List<Replica>> replicas = new EnumMap<>(Service.class);
    private final Map<Replica, Child> running = new LinkedHashMap<>();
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
        WordFolders.fill(data);
        for (String role : List.of("editor", "service")) {
            DataFolder.writePrivately(data.resolve(role + ".token"), tokens.mint("local-" + role, role, TOKEN_LIFE));
        }
        for (Map.Entry<Service, Integer> wanted : plan.replicas().entrySet()) {
            Service service = wanted.getKey();
            copies.put(service, ServiceCopy.make(service, plan, data));
            replicas.put(service, new ArrayList<>());
            for (int i = 0; i < wanted.getValue(); i++) {
                newReplica(service);
            }
        }
        servers = plan.servers();
        if (servers == null) {
            progress.accept("Starting Kafka and PostgreSQL");
            embedded = new EmbeddedServers(plan, data);
            servers = embedded.start(processes, progress);
        }
        Provisions.createDatabases(servers(), data);
        String prefix = plan.environment().getOrDefault("CASEWRIGHT_TOPIC_PREFIX", "");
        Provisions.createTopics(servers(), prefix);
        LiveStack.announce(data, servers(), prefix);
        progress.accept("Starting the services");
        launch(replicas.values().stream().flatMap(List::stream).toList(), Map.of());
    }

    public Servers servers() {
        return Objects.requireNonNull(servers, "the stack has not started");
    }

    /** The first replica's address. */
    public URI url(Service service) {
        return urls(service).get(0);
    }

    /** Every replica's address, in the order of their numbers. */
    public List<URI> urls(Service service) {
        return replicasOf(service).stream().map(Replica::url).toList();
    }

    public Tokens tokens() {
        return tokens;
    }

    /** The id of each running process, by the name of its log: {@code kafka}, {@code gateway}, {@code gateway-2}. */
    public Map<String, Long> pids() {
        var children = new ArrayList<>(running.values());
        if (embedded != null) {
            children.addAll(embedded.children());
        }
        Map<String, Long> pids = new LinkedHashMap<>();
        children.forEach(child -> child.pid().ifPresent(pid -> pids.put(child.name(), pid)));
        return pids;
    }

    /** Kills the process of the replica with this number, and returns when its replacement is ready. */
    public void crash(Service service, int number) throws IOException, InterruptedException {
        Replica replica = replicasOf(service).get(number - 1);
        Child child = Objects.requireNonNull(running.get(replica), service.replicaName(number) + " is not running");
        child.crash();
        child.awaitReady();
    }

    /** Sends SIGKILL to one of the stack's own servers, and holds it down until it is revived. */
    public void kill(Server server) throws InterruptedException {
        ownServers().kill(server);
    }

    /** Starts a killed server on the same port and data, and returns when it answers. */
    public void revive(Server server) throws IOException, InterruptedException {
        ownServers().revive(server);
    }

    /** Starts one more replica with the plan's environment, and returns its address when it is ready. */
    public URI addReplica(Service service) throws IOException, InterruptedException {
        Replica replica = newReplica(service);
        launch(List.of(replica), Map.of());
        return replica.url();
    }

    /** Stops the last replica in good order, as scaling down does. */
    public void removeReplica(Service service) throws IOException, InterruptedException {
        List<Replica> all = replicasOf(service);
        if (all.size() == 1) {
            throw new IllegalStateException(service.module() + " has only one replica");
        }
        stop(List.of(all.remove(all.size() - 1)));
    }

    /** Stops every replica of a service and leaves it stopped. */
    public void stop(Service service) throws IOException, InterruptedException {
        stop(replicasOf(service));
    }

    /** Starts a service anew, with these additions to the plan's environment, and returns when it is ready. */
    public void restart(Service service, Map<String, String> settings) throws IOException, InterruptedException {
        stop(service);
        launch(replicasOf(service), settings);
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

    private Replica newReplica(Service service) throws IOException {
        List<Replica> all = replicasOf(service);
        int port = service == Service.GATEWAY && all.isEmpty() ? plan.port() : Ports.pick();
        var replica = new Replica(Objects.requireNonNull(copies.get(service)), all.size() + 1, port, data, http);
        all.add(replica);
        return replica;
    }

    private void launch(List<Replica> some, Map<String, String> settings) throws IOException, InterruptedException {
        var environment = new HashMap<>(plan.environment());
        environment.putAll(settings);
        environment.putAll(WordFolders.settings(environment, data));
        List<Child> children = new ArrayList<>();
        for (Replica replica : some) {
            var child = new Child(replica.program(servers(), environment), replica::isReady, processes, progress);
            running.put(replica, child);
            children.add(child);
            child.start();
        }
        for (Child child : children) {
            child.awaitReady();
        }
    }

    private void stop(List<Replica> some) throws IOException, InterruptedException {
        Child.stopAll(
                some.stream().map(running::remove).filter(Objects::nonNull).toList());
    }

    private List<Replica> replicasOf(Service service) {
        return Objects.requireNonNull(replicas.get(service), service + " is not part of this stack");
    }

    private EmbeddedServers ownServers() {
        return Objects.requireNonNull(embedded, "this stack runs no servers of its own");
    }
}
