package dev.casewright.qa.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Haul;
import dev.casewright.kinds.Miner;
import dev.casewright.kinds.Misses;
import dev.casewright.kinds.Roles;
import java.util.List;

/**
 * What a filter adds to drawing. The difference between two whole runs would be lost in their noise, so each batch is
 * drawn under one clock, and then filtered, tallied and checked for repeats under another.
 */
record Filtering(boolean quick) {
    private static final String FILTER = "tag = NO_GUESSING and (tag = LATE_CULPRIT or insights >= 3)"
            + " and not tag = DECOY and clue_count <= 12 and bottleneck >= 1 and openings >= 2";
    private static final int BATCH = 100;

    void print() {
        Table.begin(
                "What a filter adds to drawing",
                "Options",
                "Candidates",
                "Matches",
                "Drawing",
                "Filtering",
                "Adds",
                "Goal");
        int most = quick ? 2_000 : 100_000;
        for (String options : List.of("{}", "{\"size\": 8, \"categories\": 2, \"story\": false}")) {
            // The first run only warms the JVM up.
            measure(Json.parse(options), most / 10);
            for (int candidates : List.of(most / 10, most)) {
                Result result = measure(Json.parse(options), candidates);
                Table.row(
                        "`" + options + "`",
                        Table.whole((double) result.tested()),
                        Table.whole(result.matches()),
                        Table.whole(result.drawing() / 1e6) + " ms",
                        Table.decimal(result.filtering() / 1e6, 1) + " ms",
                        Table.decimal(100.0 * result.filtering() / result.drawing(), 1) + "%",
                        "under 10%");
            }
        }
    }

    private static Result measure(JsonNode options, int candidates) {
        Drawer drawer = Roles.load(Drawer.class).of("case");
        PuzzleRecord[] batch = new PuzzleRecord[BATCH];
        Miner miner = new Miner(
                place -> List.of(batch[(int) place]),
                Filter.parse(FILTER, Roles.load(Curator.class).of("case").vocabulary()));
        Haul haul = new Haul(null);
        Misses misses = Misses.NONE;
        int matches = 0;
        long drawing = 0;
        long filtering = 0;
        for (int first = 0; first < candidates; first += BATCH) {
            long began = System.nanoTime();
            for (int place = 0; place < BATCH; place++) {
                batch[place] = drawer.draw(options, "benchmark", first + place);
            }
            long drawn = System.nanoTime();
            for (int place = 0; place < BATCH; place++) {
                Miner.Finding finding = miner.examine(place);
                misses = misses.plus(finding.misses());
                for (PuzzleRecord match : finding.matches()) {
                    matches += haul.offer(match.id()) ? 1 : 0;
                }
            }
            filtering += System.nanoTime() - drawn;
            drawing += drawn - began;
        }
        return new Result(misses.drafts(), matches, drawing, filtering);
    }

    /** Times are in nanoseconds. */
    private record Result(long tested, int matches, long drawing, long filtering) {}
}
