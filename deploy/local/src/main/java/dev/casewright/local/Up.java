package dev.casewright.local;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The {@code casewright up} command. */
@Command(
        name = "casewright up",
        sortOptions = false,
        description = "Runs Kafka, PostgreSQL and the five services on this machine, until Ctrl-C.")
public final class Up implements Callable<Integer> {
    private final Instant began = Instant.now();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private volatile boolean signalled;
    private boolean closing;

    @Option(
            names = "--port",
            paramLabel = "N",
            converter = PortNumber.class,
            description = "The port of the HTTP API (default: 8080).")
    int port = 8080;

    @Option(
            names = "--kafka-port",
            paramLabel = "N",
            converter = PortNumber.class,
            description = "Kafka's port (default: a free one).")
    @Nullable
    Integer kafkaPort;

    @Mixin
    DataOption data = new DataOption();

    @Option(
            names = "--themes",
            paramLabel = "DIR",
            description = "A folder of your own themes (default: CASEWRIGHT_THEMES, if it is set).")
    @Nullable
    Path themes;

    @Option(
            names = "--replicas",
            paramLabel = "SERVICE=N",
            split = ",",
            description = "How many to run of generator, solver, hint, narrative or gateway, from 1 (the default) to "
                    + Replicas.MOST + ".")
    List<String> replicas = new ArrayList<>();

    @Option(
            names = "--native-solver",
            paramLabel = "PATH",
            description = "A native build of the solver, to run in place of its jars.")
    @Nullable
    Path nativeSolver;

    /** For the launcher, which asks before a long build whether the options will do. */
    @Option(names = "--check", hidden = true)
    boolean checkOnly;

    @Mixin
    HelpOption help = new HelpOption();

    public static void main(String[] args) {
        System.exit(new CommandLine(new Up()).setExpandAtFiles(false).execute(args));
    }

    @Override
    public Integer call() {
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopOnSignal(main)));
        try {
            Storytelling telling = Storytelling.of(System.getenv(), themes);
            serve(plan(telling.shared()), telling.model());
            return 0;
        } catch (InterruptedException askedToStop) {
            return 0;
        } catch (StartFailure e) {
            return complain(String.valueOf(e.getMessage()), e.exitStatus());
        } catch (IOException e) {
            return complain(e.toString(), 1);
        } finally {
            stopped.countDown();
        }
    }

    private Plan plan(Map<String, String> environment) {
        if (kafkaPort != null && kafkaPort == port) {
            throw StartFailure.usage("--port and --kafka-port are both " + port + ", and must differ.");
        }
        if (nativeSolver != null && !(Files.isRegularFile(nativeSolver) && Files.isExecutable(nativeSolver))) {
            throw StartFailure.usage("--native-solver must name an executable file, and '%s' %s (see docs/native.md)."
                    .formatted(nativeSolver, Files.exists(nativeSolver) ? "is not one" : "does not exist"));
        }
        WordFolders.own(environment);
        Ports.reserve(port);
        return new Plan(
                Home.ofLauncher().root(),
                data.folder(),
                port,
                kafkaPort == null ? Ports.pick() : kafkaPort,
                Replicas.parse(replicas),
                nativeSolver,
                environment,
                null);
    }

    private void serve(Plan plan, Map<String, String> model) throws IOException, InterruptedException {
        var stack = new Stack(plan, this::report);
        try {
            stack.claimPorts();
            if (checkOnly) {
                return;
            }
            stack.start();
            report("Playing a trial game; the logs are in " + plan.data().resolve("logs"));
            new Rehearsal(stack.url(Service.GATEWAY)).run();
            if (!model.isEmpty()) {
                // Only now, so that the trial games cost nothing.
                stack.restart(Service.NARRATIVE, model);
                report("A model tells the cases; its metrics are at " + stack.url(Service.NARRATIVE) + "/q/metrics");
            }
            report("The tokens are in " + plan.data() + ". Ctrl-C stops everything.");
            System.out.println("Kafka: " + stack.servers().kafka());
            List<URI> gateways = stack.urls(Service.GATEWAY);
            for (int number = 2; number <= gateways.size(); number++) {
                System.out.println("Gateway " + number + ": " + gateways.get(number - 1));
            }
            System.out.println("Ready: " + stack.url(Service.GATEWAY));
            Thread.currentThread().join();
        } finally {
            becomeUninterruptible();
            stack.close();
        }
    }

    private synchronized void becomeUninterruptible() {
        closing = true;
        Thread.interrupted();
    }

    private void stopOnSignal(Thread main) {
        if (stopped.getCount() == 0) {
            return;
        }
        signalled = true;
        report("Stopping");
        synchronized (this) {
            if (!closing) {
                main.interrupt();
            }
        }
        try {
            stopped.await();
            report("Stopped");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // Being told to stop is how this command is meant to end, so it is no failure.
        Runtime.getRuntime().halt(0);
    }

    private int complain(String message, int status) {
        // A signal breaks off whatever was under way, which is nothing to complain of.
        if (!signalled) {
            System.err.println("casewright up: " + message);
        }
        return status;
    }

    private void report(String news) {
        double seconds = Duration.between(began, Instant.now()).toMillis() / 1000.0;
        System.err.printf(Locale.ROOT, "[%5.1f s] %s%n", seconds, news);
    }

    static final class PortNumber implements CommandLine.ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            int port = text.matches("[0-9]{1,5}") ? Integer.parseInt(text) : 0;
            if (port < 1 || port > 65_535) {
                throw new CommandLine.TypeConversionException("a port is a number from 1 to 65535, not '" + text + "'");
            }
            return port;
        }
    }
}
