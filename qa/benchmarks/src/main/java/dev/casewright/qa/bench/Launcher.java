package dev.casewright.qa.bench;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs {@code ./casewright}, as a user would. */
record Launcher(Path checkout) {
    ProcessBuilder generate(List<String> prefix, String options) {
        return run(prefix, List.of(("generate case --json --seed benchmark " + options).split(" ", -1)));
    }

    /** The prefix goes before the launcher, as {@code taskset} does. */
    ProcessBuilder run(List<String> prefix, List<String> arguments) {
        List<String> command = new ArrayList<>(prefix);
        command.add(checkout.resolve("casewright").toString());
        command.addAll(arguments);
        System.err.println("Running " + String.join(" ", command));
        return new ProcessBuilder(command).redirectError(Redirect.INHERIT).redirectOutput(Redirect.DISCARD);
    }

    static double secondsFor(ProcessBuilder command) throws IOException, InterruptedException {
        long began = System.nanoTime();
        finish(command.start());
        return (System.nanoTime() - began) / 1e9;
    }

    static void finish(Process process) throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new IllegalStateException("casewright ended with status " + process.exitValue());
        }
    }
}
