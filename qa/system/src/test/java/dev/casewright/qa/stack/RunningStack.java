package dev.casewright.qa.stack;

import dev.casewright.local.Plan;
import dev.casewright.local.Ports;
import dev.casewright.local.Server;
import dev.casewright.local.Servers;
import dev.casewright.local.Service;
import dev.casewright.local.Stack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The product, running as it does under {@code casewright up}. Tests share it, so one that stops a service or changes its
 * settings must {@link #restart(Service)} it afterwards.
 */
public final class RunningStack implements AutoCloseable {
    private static final Path DATA = Checkout.ROOT.resolve("qa/system/target/stack");
    private static final String ENVIRONMENT_PROPERTY = "casewright.env.";

    private final Collector collector = new Collector();

    private Containers containers;
    private Plan plan;
    private Stack stack;
    private RuntimeException failure;

    RunningStack() {}

    /** Such as {@code http://127.0.0.1:21345}. It stays the same through restarts. */
    public String gatewayUrl() {
        return url(Service.GATEWAY);
    }

    /** Where a service answers its health checks. */
    public String url(Service service) {
        return stack.url(service).toString();
    }

    /** Kafka's bootstrap address. Topics have no prefix. */
    public String kafkaAddress() {
        return stack.servers().kafka();
    }

    /** Where the services send the spans of any request that came with a sampled {@code traceparent}. */
    public Collector collector() {
        return collector;
    }

    /** The data folder, for a command's {@code --data}. */
    public Path data() {
        return DATA;
    }

    public String editorToken() {
        return read("editor.token");
    }

    public String serviceToken() {
        return read("service.token");
    }

    /** A token signed with the gateway's secret. A negative life gives one that has expired. */
    public String token(String subject, String role, Duration life) {
        return stack.tokens().mint(subject, role, life);
    }

    /** A superuser's connection to a service's database. */
    public Connection database(Service service) throws SQLException {
        return stack.servers().connect(service.database().orElseThrow());
    }

    /** All that a service has logged since the stack started. */
    public String log(Service service) {
        return read("logs/" + service.module() + ".log");
    }

    /** Sends SIGKILL to a service, and returns when the supervisor has it ready again. */
    public void kill(Service service) {
        attempt(() -> stack.crash(service, 1));
    }

    /** Whether the servers are processes of the stack's own, which a test can kill, and not containers. */
    public boolean ownsServers() {
        return containers == null;
    }

    /** Sends SIGKILL to the broker or the database, and holds it down until {@link #revive}. */
    public void kill(Server server) {
        attempt(() -> stack.kill(server));
    }

    /** Starts a killed server again, and returns when it answers. */
    public void revive(Server server) {
        attempt(() -> stack.revive(server));
    }

    /** Starts one more replica, and returns its address when it is ready. Remove it before the test ends. */
    public String addReplica(Service service) {
        attempt(() -> stack.addReplica(service));
        List<URI> urls = stack.urls(service);
        return urls.get(urls.size() - 1).toString();
    }

    /** Stops the last replica in good order. */
    public void removeReplica(Service service) {
        attempt(() -> stack.removeReplica(service));
    }

    /** The id of each running process, by the name of its log. */
    public Map<String, Long> pids() {
        return stack.pids();
    }

    /** For code that is shared with the commands in {@code qa/load}. */
    public Stack supervisor() {
        return stack;
    }

    /** Stops a service until it is restarted. */
    public void stop(Service service) {
        attempt(() -> stack.stop(service));
    }

    /** Starts a service anew with its usual settings, and returns when it is ready. */
    public void restart(Service service) {
        restart(service, Map.of());
    }

    /** Starts a service anew with more environment variables, and returns when it is ready. */
    public void restart(Service service, Map<String, String> environment) {
        attempt(() -> stack.restart(service, environment));
    }

    /** Stops everything and starts it again on the same data. Containers, if they are in use, stay up. */
    public void restartAll() {
        attempt(() -> {
            stack.close();
            launch();
        });
    }

    /** A stack that won't start fails every test at once, instead of being tried again for each. */
    synchronized void startOnce() {
        if (plan == null && failure == null) {
            try {
                attempt(this::start);
            } catch (RuntimeException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public void close() {
        try {
            if (stack != null) {
                attempt(stack::close);
            }
        } finally {
            collector.close();
            if (containers != null) {
                containers.close();
            }
        }
    }

    private void start() throws IOException, InterruptedException {
        FileUtils.deleteDirectory(DATA.toFile());
        Servers servers = null;
        if (Containers.areWanted()) {
            containers = new Containers();
            servers = containers.start();
        }
        report((servers == null ? "Embedded servers" : "Testcontainers") + "; logs are in " + DATA.resolve("logs"));
        plan = new Plan(
                Checkout.ROOT, DATA, Ports.pick(), Ports.pick(), services(), nativeSolver(), environment(), servers);
        launch();
    }

    private void launch() throws IOException, InterruptedException {
        stack = new Stack(plan, RunningStack::report);
        stack.start();
    }

    private static Map<Service, Integer> services() {
        String names = System.getProperty("casewright.services");
        Stream<Service> services = names == null
                ? Arrays.stream(Service.values())
                : Arrays.stream(names.split(",")).map(name -> Service.valueOf(name.toUpperCase(Locale.ROOT)));
        return services.collect(Collectors.toMap(service -> service, service -> 1));
    }

    /** A relative path starts from the checkout, since Maven runs the tests in their module's folder. */
    private static Path nativeSolver() {
        String path = System.getProperty("casewright.native-solver");
        return path == null ? null : Checkout.ROOT.resolve(path);
    }

    /** Nothing is inherited, so that a developer's own settings can't change a test's result. */
    private Map<String, String> environment() {
        var environment = new HashMap<>(Map.of("LC_ALL", "C.UTF-8"));
        environment.putAll(collector.settings());
        // The tests start services some twenty times, and UpTest starts them all with their bytecode checked.
        environment.put("JDK_JAVA_OPTIONS", "-XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote");
        environment.put("CASEWRIGHT_CLEAN_UP_EVERY", "2s");
        environment.put("CASEWRIGHT_DAILY_LOOK_AHEAD_EVERY", "3s");
        // All the tests come from one address, and some play far faster than a person.
        for (String limit : List.of("GUESTS", "GAMES", "MOVES", "REQUESTS")) {
            environment.put("CASEWRIGHT_LIMIT_" + limit + "_PER_MINUTE", "1000000");
        }
        for (String name : System.getProperties().stringPropertyNames()) {
            if (name.startsWith(ENVIRONMENT_PROPERTY)) {
                environment.put(name.substring(ENVIRONMENT_PROPERTY.length()), System.getProperty(name));
            }
        }
        return environment;
    }

    private static void report(String news) {
        System.err.println("[stack] " + news);
    }

    private static String read(String file) {
        try {
            return Files.readString(DATA.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void attempt(Action action) {
        try {
            action.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private interface Action {
        void run() throws IOException, InterruptedException;
    }
}
