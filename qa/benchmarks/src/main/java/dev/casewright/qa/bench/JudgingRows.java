package dev.casewright.qa.bench;

import dev.casewright.shapes.rule.Rulebook;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Map;

/** The table of what it costs to judge a stated rule, and to keep the shipped ones. */
record JudgingRows(Jmh jmh) {

    void print() {
        double megabytes = heapOfTheBook() / 1e6;
        Jmh.Timing ours = time("bitSets");
        Judging judging = new Judging();
        double baseline = Math.min(judging.rowByRow(), judging.rowByRow());
        Jmh.Timing slowest = time("slowest");
        Table.begin("Judging a stated rule", "Work", "Time", "Goal");
        Table.row("Judge one of the 27 rules", ours.toString(), "under 5 ms");
        Table.row("The same, testing each row in turn", Table.whole(baseline) + " µs", "");
        Table.row("Ratio", Table.whole(baseline / ours.mean()), "20 times");
        Table.row("Judge the slowest rule known within the limits", slowest.toString(), "");
        Table.row("Heap held by the 27 rules", Table.decimal(megabytes, 1) + " MB", "under 8 MB");
    }

    private Jmh.Timing time(String method) {
        return jmh.time(Judging.class, method, Map.of());
    }

    /** Reads the book afresh, since another benchmark may have used the shared one. */
    private static long heapOfTheBook() {
        long before = heapInUse();
        Rulebook book = Rulebook.readShipped();
        book.all().forEach(named -> named.rule().rows().count());
        long after = heapInUse();
        Reference.reachabilityFence(book);
        return after - before;
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
