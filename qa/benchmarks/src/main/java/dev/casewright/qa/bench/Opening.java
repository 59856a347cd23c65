package dev.casewright.qa.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** {@code browse} on a large file, timed from the launcher's start until it has shown a puzzle and ended. */
record Opening(Launcher launcher, boolean quick) {
    private static final int DRAWN = 500;
    private static final int RUNS = 5;

    void print() throws IOException, InterruptedException {
        int most = quick ? 5_000 : 100_000;
        Path file = Files.createTempFile("casewright-collection", ".jsonl");
        try {
            Table.begin(
                    "Opening a collection in a 256 MB heap", "Records", "Sort", "File", "Median", "Slowest", "Goal");
            for (String sort : List.of("told", "bare")) {
                String options = "--count " + DRAWN + (sort.equals("told") ? " --no-model" : " --no-story");
                Launcher.finish(launcher.generate(List.of(), options)
                        .redirectOutput(file.toFile())
                        .start());
                List<String> drawn = Files.readAllLines(file);
                for (int records : new int[] {most / 10, most}) {
                    fill(file, drawn, records);
                    double[] seconds = new double[RUNS];
                    for (int run = 0; run < RUNS; run++) {
                        seconds[run] = secondsToOpen(file, records);
                    }
                    Arrays.sort(seconds);
                    Table.row(
                            Table.whole(records),
                            sort,
                            Table.whole(Files.size(file) / 1e6) + " MB",
                            Table.decimal(seconds[RUNS / 2], 2) + " s",
                            Table.decimal(seconds[RUNS - 1], 2) + " s",
                            records == most ? "2 s" : "");
                }
            }
        } finally {
            Files.delete(file);
        }
    }

    /** Drawing them all would take many minutes, so the drawn ones are repeated under new ids. */
    private static void fill(Path file, List<String> drawn, int records) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < records; i++) {
                String id = String.format(Locale.ROOT, "\"id\":\"%032x\"", i);
                out.write(drawn.get(i % drawn.size()).replaceFirst("\"id\":\"\\w+\"", id));
                out.write('\n');
            }
        }
    }

    private double secondsToOpen(Path file, int records) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(
                        launcher.checkout().resolve("casewright").toString(), "browse", file.toString())
                .redirectError(Redirect.INHERIT);
        command.environment().put("JAVA_OPTS", "-Xmx256m");
        long began = System.nanoTime();
        Process process = command.start();
        process.getOutputStream().close();
        String shown = new String(process.getInputStream().readAllBytes(), UTF_8);
        Launcher.finish(process);
        double seconds = (System.nanoTime() - began) / 1e9;
        if (!shown.contains("Puzzle 1 of " + records + "\n")) {
            throw new IllegalStateException("browse did not find " + records + " records");
        }
        return seconds;
    }
}
