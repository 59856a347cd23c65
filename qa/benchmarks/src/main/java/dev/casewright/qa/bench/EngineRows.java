package dev.casewright.qa.bench;

import java.util.Map;

/** The rows of the table that sets the engine beside its peers. */
final class EngineRows {
    private final Jmh jmh;
    private boolean begun;

    EngineRows(Jmh jmh) {
        this.jmh = jmh;
    }

    void solve(Pool pool) {
        String work = "Solve and prove unique, " + pool.label;
        boolean hasGoal = pool == Pool.USUAL || pool == Pool.UNSTRUCTURED;
        Jmh.Timing ours = solving(pool, "ours");
        compare(work, ours, "Choco", solving(pool, "choco"), hasGoal ? "10 times" : "");
        compare(work, ours, "CP-SAT", solving(pool, "cpsat"), hasGoal ? "150 times" : "");
    }

    void generate() {
        compare("Generate a minimal 6 by 7", generating("ours"), "Choco", generating("choco"), "15 times");
    }

    void record() {
        Jmh.Timing ours = time(Recording.class, "whole");
        compare("A bare 8 by 2 record", ours, "Filtering", time(Recording.class, "baseline"), "500 times");
        alone("The puzzle of that record alone", time(Recording.class, "engineAlone"), "");
    }

    void proof() {
        alone("A whole proof, medium 5 by 4", time(Explaining.class, "prove"), "about 200 µs");
    }

    void assess() {
        alone("Assess a half-played 5 by 4 board", time(Explaining.class, "assess"), "about 200 µs");
    }

    private Jmh.Timing solving(Pool pool, String engine) {
        return jmh.time(Solving.class, "solve", Map.of("pool", pool.name(), "engine", engine));
    }

    private Jmh.Timing generating(String engine) {
        return jmh.time(Generating.class, "generate", Map.of("engine", engine));
    }

    private Jmh.Timing time(Class<?> benchmarks, String method) {
        return jmh.time(benchmarks, method, Map.of());
    }

    private void compare(String work, Jmh.Timing ours, String peer, Jmh.Timing theirs, String goal) {
        row(work, ours.toString(), peer, theirs.toString(), Table.decimal(theirs.mean() / ours.mean(), 1), goal);
    }

    private void alone(String work, Jmh.Timing ours, String goal) {
        row(work, ours.toString(), "", "", "", goal);
    }

    private void row(String... cells) {
        if (!begun) {
            Table.begin("The engine", "Work", "Casewright", "Peer", "Peer's time", "Ratio", "Goal");
            begun = true;
        }
        Table.row(cells);
    }
}
