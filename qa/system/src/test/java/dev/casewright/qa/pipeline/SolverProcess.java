package dev.casewright.qa.pipeline;

import static org.awaitility.Awaitility.await;

import dev.casewright.local.Ports;
import dev.casewright.wordlists.ShippedGraphs;
import dev.casewright.wordplay.words.Lexicons;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A solver outside the supervisor, which looks too seldom to time a start. Memory is read from Linux's /proc. */
final class SolverProcess implements AutoCloseable {
    private final int port = Ports.pick();
    private final long launched;
    private final Process process;
    private final Duration live;
    private final Duration ready;

    /** Returns when it is ready. */
    SolverProcess(List<String> command, String kafka, Path log) throws IOException {
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of("QUARKUS_HTTP_PORT", Integer.toString(port), "KAFKA_BOOTSTRAP_SERVERS", kafka));
        Path words = log.resolveSibling("comparison-words");
        ShippedGraphs.copyTo(words);
        builder.environment().put(Lexicons.SETTING, words.toString());
        launched = System.nanoTime();
        process = builder.start();
        try {
            live = untilUp("live", log);
            ready = untilUp("ready", log);
        } catch (RuntimeException e) {
            process.destroyForcibly();
            throw e;
        }
    }

    Duration timeToLive() {
        return live;
    }

    Duration timeToReady() {
        return ready;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - launched);
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** The most that has been resident so far. */
    double peakMebibytes() throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith("VmHWM:"))
                .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
                .findFirst()
                .orElseThrow();
    }

    /** In good order, so that the next one need not wait for this one's session to run out. */
    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private Duration untilUp(String check, Path log) {
        await("the solver to be " + check)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .failFast("it ended; see " + log, () -> !process.isAlive())
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> status(check) == 200);
        return age();
    }

    private int status(String check) throws IOException {
        URI url = URI.create("http://127.0.0.1:" + port + "/q/health/" + check);
        var connection = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
        connection.setReadTimeout(10_000);
        try {
            return connection.getResponseCode();
        } finally {
            connection.disconnect();
        }
    }
}
