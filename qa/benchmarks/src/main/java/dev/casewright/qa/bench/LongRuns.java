package dev.casewright.qa.bench;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Many bare 8 by 2 records through the command line, timed by the wall clock from the launcher's start. */
record LongRuns(Launcher launcher, boolean quick) {
    private static final String BARE = "--size 8 --categories 2 --no-story --count ";
    private static final int PARTS = 10;

    void cores() throws IOException, InterruptedException {
        int records = quick ? 20_000 : 200_000;
        compareCores("Records", records, prefix -> launcher.generate(prefix, BARE + records));
    }

    /** {@code command} takes what goes before the launcher, and prints the same for any number of cores. */
    static void compareCores(String unit, int count, Function<List<String>, ProcessBuilder> command)
            throws IOException, InterruptedException {
        Path one = Files.createTempFile("casewright-one-core", ".jsonl");
        Path two = Files.createTempFile("casewright-two-cores", ".jsonl");
        try {
            double onOne = pinned("0", command, one);
            double onTwo = pinned("0,1", command, two);
            if (Files.mismatch(one, two) >= 0) {
                throw new IllegalStateException("two cores gave other bytes than one");
            }
            Table.begin("Two cores against one", unit, "One core", "Two cores", "Ratio", "Goal", "Output");
            Table.row(
                    Table.whole(count),
                    Table.decimal(onOne, 1) + " s",
                    Table.decimal(onTwo, 1) + " s",
                    Table.decimal(onOne / onTwo, 2),
                    "1.8 times",
                    "the same " + Table.whole((double) Files.size(one)) + " bytes");
        } finally {
            Files.delete(one);
            Files.delete(two);
        }
    }

    void stream() throws IOException, InterruptedException {
        int records = quick ? 50_000 : 1_000_000;
        ProcessBuilder command = launcher.generate(List.of(), BARE + records).redirectOutput(Redirect.PIPE);
        command.environment().put("JAVA_OPTS", "-Xmx128m");
        Process process = command.start();
        List<String> rates = ratesOf(process.getInputStream(), records / PARTS);
        Launcher.finish(process);
        if (rates.size() != PARTS) {
            throw new IllegalStateException("the stream ended before its last record");
        }
        Table.begin(
                Table.whole(records) + " records in a 128 MB heap",
                labelled("Tenth", IntStream.rangeClosed(1, PARTS).mapToObj(String::valueOf)));
        Table.row(labelled("Records a second", rates.stream()));
    }

    private static double pinned(String cores, Function<List<String>, ProcessBuilder> command, Path output)
            throws IOException, InterruptedException {
        return Launcher.secondsFor(
                command.apply(List.of("taskset", "-c", cores)).redirectOutput(output.toFile()));
    }

    private static List<String> ratesOf(InputStream output, int linesEach) throws IOException {
        List<String> rates = new ArrayList<>();
        byte[] buffer = new byte[1 << 16];
        long began = System.nanoTime();
        int lines = 0;
        for (int read = output.read(buffer); read >= 0; read = output.read(buffer)) {
            for (int i = 0; i < read; i++) {
                if (buffer[i] == '\n' && ++lines % linesEach == 0) {
                    long now = System.nanoTime();
                    rates.add(Table.whole(linesEach * 1e9 / (now - began)));
                    began = now;
                }
            }
        }
        return rates;
    }

    private static String[] labelled(String label, Stream<String> cells) {
        return Stream.concat(Stream.of(label), cells).toArray(String[]::new);
    }
}
