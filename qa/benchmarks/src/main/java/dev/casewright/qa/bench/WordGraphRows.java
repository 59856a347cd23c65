package dev.casewright.qa.bench;

import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.words.Lexicon;
import dev.casewright.wordplay.words.Lexicons;
import dev.casewright.wordplay.words.WordGraph;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The table of what it costs to have a word list ready. Each run is a new JVM, as each command is. */
public record WordGraphRows(boolean quick) {
    private static final String LIST = "libs/wordlists/src/main/lists/SCOWL80.txt";

    /** Takes the way to load, the list's text and a cache folder. Prints the nanoseconds taken and the bytes kept. */
    public static void main(String[] args) throws IOException {
        long heap = NewJvm.heapInUse();
        long start = System.nanoTime();
        Object loaded = switch (args[0]) {
            case "full" -> ready(Lexicons.shipped().all());
            case "three" -> everyGraph(Lexicons.shipped());
            case "own" ->
                ready(Lexicons.open(args[1], null, Map.of(Lexicons.CACHE_SETTING, args[2]))
                        .all());
            case "uncached" -> ready(Lexicons.open(args[1], null, Map.of()).all());
            default -> new HashSet<>(Files.readAllLines(Path.of(args[1])));
        };
        try {
            System.out.println(System.nanoTime() - start + " " + (NewJvm.heapInUse() - heap));
        } finally {
            Reference.reachabilityFence(loaded);
        }
    }

    void print() throws IOException, InterruptedException {
        Path cache = Files.createTempDirectory("word-graphs");
        try {
            Table.begin("Loading a word list in a new JVM", "Work", "Median time", "Heap held", "Goal");
            String goal = "under 0.3 s and 30 MB";
            row("The shipped full list", "full", cache, goal);
            row("All three shipped graphs", "three", cache, goal);
            row("The full list as a user's file, compiled", "uncached", cache, "");
            run("own", cache);
            row("That file again, from the cache", "own", cache, goal);
            row("Peer: its lines in a HashSet, which can only check words", "peer", cache, "");
        } finally {
            try (Stream<Path> files = Files.walk(cache)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }

    private void row(String work, String way, Path cache, String goal) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        long bytes = 0;
        for (int i = 0; i < (quick ? 1 : 7); i++) {
            String[] figures = run(way, cache).split(" ", -1);
            times.add(Long.parseLong(figures[0]) / 1e6);
            bytes = Math.max(bytes, Long.parseLong(figures[1]));
        }
        times.sort(null);
        Table.row(work, Table.rank(times, 50), Table.decimal(bytes / 1e6, 1) + " MB", goal);
    }

    private static String run(String way, Path cache) throws IOException, InterruptedException {
        Path list = Path.of(System.getProperty("casewright.checkout", "."), LIST);
        return NewJvm.outputOf(WordGraphRows.class, way, list.toString(), cache.toString());
    }

    private static Object everyGraph(Lexicon lexicon) {
        return List.of(ready(lexicon.all()), ready(lexicon.common()), ready(lexicon.commonPlusTwos()));
    }

    /** The first generator for a graph derives its search index, which is part of the wait and of the heap. */
    private static Object ready(WordGraph graph) {
        return List.of(graph, new MoveGenerator(graph, Leaves.NONE));
    }
}
