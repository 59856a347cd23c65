package dev.casewright.local;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Starts every child process, and sees that none outlives the supervisor.
 *
 * <p>A supervisor that is killed outright runs no code, so a small shell stands by, reading the list of children from a
 * pipe, and ends them when the pipe closes. Should that be killed too, the next start finds them in a ledger.
 */
final class Processes {
    private static final String STAND_BY = """
            trap '' HUP INT TERM
            while read -r line; do children=$line; done
            for child in $children; do kill -s "${child%:*}" "${child#*:}"; done
            """;

    /** A terminal signals its whole process group, but the children are to stop in order and when told. */
    private static final List<String> DEAF_TO_TERMINAL = List.of("/bin/sh", "-c", "trap '' HUP INT; exec \"$@\"", "sh");

    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final Path ledger;
    private final Process standBy;
    private final Writer toStandBy;
    private final Map<Process, Signal> running = new LinkedHashMap<>();
    private boolean closed;

    Processes(Path ledger) throws IOException, InterruptedException {
        this.ledger = ledger;
        endOrphans();
        standBy = new ProcessBuilder("/bin/sh", "-c", STAND_BY)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        toStandBy = standBy.outputWriter();
    }

    synchronized Process start(Program program) throws IOException {
        if (closed) {
            throw new IOException("the stack is stopping");
        }
        var command = new ArrayList<>(DEAF_TO_TERMINAL);
        command.addAll(program.command());
        var builder = new ProcessBuilder(command)
                .directory(program.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(program.log().toFile()));
        builder.environment().clear();
        builder.environment().putAll(program.environment());
        Process process = builder.start();
        running.put(process, program.abruptStop());
        record();
        var unused = process.onExit().thenRun(this::record);
        return process;
    }

    /** Runs a program to its end. */
    void run(Program program) throws IOException, InterruptedException {
        int status = start(program).waitFor();
        if (status != 0) {
            throw program.failure("could not be set up (exit status " + status + ")");
        }
    }

    /** Ends whatever still runs, and starts nothing more. */
    void close() throws IOException, InterruptedException {
        List<Process> left;
        synchronized (this) {
            closed = true;
            left = List.copyOf(running.keySet());
        }
        for (Process process : left) {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly().waitFor();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
        standBy.destroyForcibly().waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        Files.deleteIfExists(ledger);
    }

    private synchronized void record() {
        running.keySet().removeIf(process -> !process.isAlive());
        if (closed) {
            return;
        }
        try {
            DataFolder.writePrivately(
                    ledger,
                    running.entrySet().stream()
                            .map(child -> child.getValue() + " "
                                    + identity(child.getKey().toHandle()) + "\n")
                            .collect(Collectors.joining()));
            toStandBy.write(running.entrySet().stream()
                    .map(child -> child.getValue() + ":" + child.getKey().pid())
                    .collect(Collectors.joining(" ", "", "\n")));
            toStandBy.flush();
        } catch (IOException e) {
            // Only a supervisor that is killed needs these lists, so they are no reason to stop serving games.
            System.err.println("Can't keep the list of processes: " + e.getMessage());
        }
    }

    private void endOrphans() throws IOException, InterruptedException {
        if (!Files.exists(ledger)) {
            return;
        }
        for (String line : Files.readAllLines(ledger)) {
            List<String> words = List.of(line.split(" ", 3));
            Optional<ProcessHandle> orphan = ProcessHandle.of(Long.parseLong(words.get(1)))
                    .filter(process -> line.endsWith(" " + identity(process)));
            if (orphan.isPresent()) {
                Signal.valueOf(words.get(0)).send(orphan.get());
                Instant deadline = Instant.now().plus(PATIENCE);
                while (isRunning(orphan.get()) && Instant.now().isBefore(deadline)) {
                    Thread.sleep(50);
                }
            }
        }
    }

    /** Process ids are reused; an id with a start time is not. */
    private static String identity(ProcessHandle process) {
        return process.pid() + " "
                + process.info().startInstant().orElseGet(Instant::now).toEpochMilli();
    }

    /** A process that has ended counts as alive until it is reaped, but has no command any more. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
