package dev.casewright.qa.bench;

import dev.casewright.logic.generate.GeneratedPuzzle;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.qa.peer.Peer;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Compares each peer's models and settings, by the thread's CPU time in the best of several passes. */
final class PeerTrials {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private PeerTrials() {}

    static void print(String peer, List<? extends Peer> styles, int passes) {
        List<List<Puzzle>> pools = Stream.of(Pool.USUAL, Pool.UNSTRUCTURED)
                .map(pool ->
                        pool.puzzles().stream().map(GeneratedPuzzle::puzzle).toList())
                .toList();
        double[][] best = new double[styles.size()][pools.size()];
        Stream.of(best).forEach(row -> Arrays.fill(row, Double.MAX_VALUE));
        // The styles take turns, so that none has the warmer JVM.
        for (int pass = 0; pass < passes; pass++) {
            for (int style = 0; style < best.length; style++) {
                for (int pool = 0; pool < pools.size(); pool++) {
                    if (!Double.isNaN(best[style][pool])) {
                        best[style][pool] = Math.min(best[style][pool], microsEach(styles.get(style), pools.get(pool)));
                    }
                }
            }
        }
        Table.begin("Ways to use " + peer, "Model and settings", Pool.USUAL.label, Pool.UNSTRUCTURED.label);
        for (int style = 0; style < best.length; style++) {
            Table.row(styles.get(style).toString(), cell(best[style][0]), cell(best[style][1]));
        }
    }

    private static String cell(double micros) {
        return Double.isNaN(micros) ? "stalls" : Table.whole(micros) + " µs";
    }

    /** Not a number if the peer stalls. */
    private static double microsEach(Peer peer, List<Puzzle> puzzles) {
        long began = THREADS.getCurrentThreadCpuTime();
        try {
            if (!puzzles.stream().allMatch(puzzle -> peer.twoSolutions(puzzle).size() == 1)) {
                throw new IllegalStateException(peer + " finds a puzzle not to be unique");
            }
        } catch (Peer.StalledException e) {
            return Double.NaN;
        }
        return (THREADS.getCurrentThreadCpuTime() - began) / 1e3 / puzzles.size();
    }
}
