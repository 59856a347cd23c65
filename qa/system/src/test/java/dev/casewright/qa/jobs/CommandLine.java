package dev.casewright.qa.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.Checkout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The packaged command line, which jobs are held to. */
public final class CommandLine {
    private CommandLine() {}

    static List<PuzzleRecord> generate(String... options) throws IOException, InterruptedException {
        return generateFrom("case", options);
    }

    public static List<PuzzleRecord> generateFrom(String source, String... options)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Checkout.ROOT.resolve("cli/target/casewright-cli.jar").toString(),
                "generate",
                source,
                "--json"));
        words.addAll(List.of(options));
        ProcessBuilder command = new ProcessBuilder(words).redirectError(ProcessBuilder.Redirect.INHERIT);
        command.environment().clear();
        Process run = command.start();
        String out = new String(run.getInputStream().readAllBytes(), UTF_8);

        assertThat(run.waitFor()).isZero();
        return out.lines()
                .map(line -> Json.bind(Json.parse(line), PuzzleRecord.class))
                .toList();
    }

    public static List<String> ids(List<PuzzleRecord> records) {
        return records.stream().map(PuzzleRecord::id).toList();
    }
}
