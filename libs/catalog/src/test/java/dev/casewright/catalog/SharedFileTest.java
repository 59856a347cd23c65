package dev.casewright.catalog;

import static dev.casewright.catalog.SampleLines.line;
import static dev.casewright.catalog.SampleLines.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Locks and limits belong to a process, so these tests start real ones. */
class SharedFileTest {
    private static final int EACH = 400;

    @TempDir
    Path folder;

    @Test
    void twoAppendingRunsAndARewritingOneLoseNothing() throws Exception {
        Path path = Files.createFile(folder.resolve("a.jsonl"));
        Process one = start("unlimited", path, "append", "one");
        Process two = start("unlimited", path, "append", "two");
        CollectionFile file = CollectionFile.open(path);

        while (one.isAlive() || two.isAlive()) {
            assertThat(file.add(line("passing"))).isTrue();
            assertThat(file.remove("passing")).isEqualTo(1);
        }

        assertThat(output(one) + output(two)).isEmpty();
        file.refresh();
        assertThat(file.damaged()).isZero();
        assertThat(file.ids()).hasSize(2 * EACH);
        assertThat(file.ids()).filteredOn(id -> id.startsWith("one")).isEqualTo(ids("one"));
        assertThat(file.ids()).filteredOn(id -> id.startsWith("two")).isEqualTo(ids("two"));
    }

    @Test
    void anAppendThatRunsOutOfRoomLeavesOnlyWholeLines() throws Exception {
        Path path = Files.writeString(folder.resolve("a.jsonl"), text("old") + "\n");

        assertThat(output(start("4", path, "append", "new"))).contains("can't write " + path);

        CollectionFile file = CollectionFile.open(path);
        assertThat(file.damaged()).isZero();
        assertThat(file.ids()).startsWith("old", "new0").hasSizeLessThan(EACH);
    }

    @Test
    void aRewriteThatRunsOutOfRoomChangesNothing() throws Exception {
        List<String> lines = ids("old").stream().map(SampleLines::text).toList();
        Path path = Files.write(folder.resolve("a.jsonl"), lines);

        assertThat(output(start("4", path, "remove", "old7"))).contains("can't write " + path);

        assertThat(Files.readAllLines(path)).isEqualTo(lines);
        assertThat(folder.toFile().list()).containsExactly("a.jsonl");
    }

    private static List<String> ids(String prefix) {
        return IntStream.range(0, EACH).mapToObj(i -> prefix + i).toList();
    }

    /** A limit on the size of files cuts a write short just as a full disk does. */
    private static Process start(String blocks, Path path, String action, String id) throws IOException {
        ProcessBuilder run = new ProcessBuilder(
                "sh",
                "-c",
                "ulimit -f " + blocks + "; exec \"$0\" -XX:-UsePerfData -XX:TieredStopAtLevel=1 \"$@\"",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                OtherRun.class.getName(),
                path.toString(),
                action,
                id);
        // Java would announce these on standard error.
        run.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
        return run.redirectErrorStream(true).start();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    static final class OtherRun {
        public static void main(String[] args) {
            Path path = Path.of(args[0]);
            if (args[1].equals("remove")) {
                CollectionFile.open(path).remove(args[2]);
                return;
            }
            try (CollectionFile.Appender appender = CollectionFile.appendTo(path)) {
                ids(args[2]).forEach(id -> appender.append(SampleLines.record(id)));
            }
        }
    }
}
