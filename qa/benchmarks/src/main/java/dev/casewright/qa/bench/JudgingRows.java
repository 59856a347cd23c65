package dev.casewright.qa.bench;

import java.util.Map;

/** The table of what it costs to judge a stated rule. */
record JudgingRows(Jmh jmh) {

    void print() {
        Jmh.Timing ours = time("bitSets");
        Judging judging = new Judging();
        double baseline = Math.min(judging.rowByRow(), judging.rowByRow());
        Jmh.Timing slowest = time("slowest");
        Table.begin("Judging a stated rule", "Work", "Time", "Goal");
        Table.row("Judge one of the 27 rules", ours.toString(), "under 5 ms");
        Table.row("The same, testing each row in turn", Table.whole(baseline) + " µs", "");
        Table.row("Ratio", Table.whole(baseline / ours.mean()), "20 times");
        Table.row("Judge the slowest rule known within the limits", slowest.toString(), "");
    }

    private Jmh.Timing time(String method) {
        return jmh.time(Judging.class, method, Map.of());
    }
}
