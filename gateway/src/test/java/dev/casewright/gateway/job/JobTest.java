package dev.casewright.gateway.job;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Finding;
import dev.casewright.events.ShardRequested;
import dev.casewright.input.Json;
import dev.casewright.kinds.Haul;
import dev.casewright.kinds.Miner;
import dev.casewright.kinds.Misses;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobTest {
    private static final int WINDOW = 4;
    private static final Filter FILTER = new Filter.And(
            List.of(new Filter.Compare("n", Filter.Op.ABOVE, 10), new Filter.Compare("n", Filter.Op.BELOW, 60)));

    /** A candidate gives up to three drafts, and ids repeat often. */
    private static final Miner MINER = new Miner(
            candidate -> {
                Random random = new Random(candidate * 7919);
                return Stream.generate(() -> draft(random.nextInt(200)))
                        .limit(random.nextInt(4))
                        .toList();
            },
            FILTER);

    @ParameterizedTest
    @CsvSource({"1,", "300,", "300,1", "300,17", "300,1000", ",30"})
    void shardsThatComeBackShortAndInAnyOrderGiveWhatOneThreadGives(Integer count, Integer max) {
        Haul haul = new Haul(max);
        List<String> expected = new ArrayList<>();
        Misses misses = Misses.NONE;
        int examined = 0;
        while (examined < Haul.candidates(count, max) && !haul.isFull()) {
            Miner.Finding found = MINER.examine(examined++);
            found.matches().stream().map(PuzzleRecord::id).filter(haul::offer).forEachOrdered(expected::add);
            misses = misses.plus(found.misses());
        }

        for (int run = 0; run < 20; run++) {
            Job job = job(count, max);
            assertThat(work(job, new Random(run))).isEqualTo(expected);

            JsonNode view = job.view();
            assertThat(view.path("state").asText()).isEqualTo("done");
            assertThat(view.path("examined").asInt()).isEqualTo(examined);
            assertThat(view.path("matched").asInt()).isEqualTo(expected.size());
            assertThat(view.path("failedMost").toString())
                    .isEqualTo(misses.worst(FILTER).map(Json::text).orElse(""));
        }
    }

    @Test
    void aJobForOnePuzzleAsksForOneCandidate() {
        assertThat(job(null, 1).requests(List.of(), WINDOW))
                .map(shard -> shard.until() - shard.from())
                .containsExactly(1L);
    }

    @Test
    void shardsGrowWhileTheyComeBackWholeAndShrinkToWhatDoes() {
        Job job = job(1000, null);
        List<Long> strides = new ArrayList<>();
        for (int done : new int[] {1, 2, 4, 3, 3}) {
            job.hear(job.requests(List.of(), WINDOW).get(0), done);
            strides.add(job.requests(List.of(), WINDOW).get(0).until());
        }
        assertThat(strides).containsExactly(2L, 4L, 8L, 3L, 6L);
    }

    /** Stands in for the workers and the tables. */
    private static List<String> work(Job job, Random random) {
        TreeMap<Long, Shard> held = new TreeMap<>();
        Map<Long, List<Finding>> findings = new HashMap<>();
        List<ShardRequested> out = new ArrayList<>();
        Set<String> keys = new HashSet<>();
        List<String> kept = new ArrayList<>();
        while (job.isRunning()) {
            for (ShardRequested shard : job.requests(List.copyOf(held.values()), WINDOW)) {
                assertThat(keys.add(shard.key())).isTrue();
                held.put(shard.from(), new Shard(shard.from(), shard.until(), false));
                out.add(shard);
            }
            assertThat(out).hasSizeBetween(1, WINDOW);

            ShardRequested shard = out.remove(random.nextInt(out.size()));
            long until = random.nextBoolean() ? shard.until() : random.nextLong(shard.from(), shard.until()) + 1;
            job.hear(shard, (int) (until - shard.from()));
            held.put(shard.from(), new Shard(shard.from(), until, true));
            findings.put(
                    shard.from(),
                    LongStream.range(shard.from(), until)
                            .mapToObj(JobTest::finding)
                            .toList());
            while (!held.isEmpty() && job.canTake(held.firstEntry().getValue())) {
                job.take(findings.remove(held.pollFirstEntry().getKey()), List.copyOf(kept), FILTER)
                        .forEach(match -> kept.add(match.id()));
            }
        }
        return kept;
    }

    private static Job job(Integer count, Integer max) {
        return new Job(new JobOrder("toy", Json.object(), FILTER.text(), "s", count, max), true);
    }

    private static Finding finding(long candidate) {
        Miner.Finding found = MINER.examine(candidate);
        return new Finding(
                found.matches(), found.misses().drafts(), found.misses().failures(), 0);
    }

    private static PuzzleRecord draft(int n) {
        var stats = Json.object().put("n", n);
        return new PuzzleRecord(1, "p" + n, "toy", "s", 1, 0, stats, List.of(), stats, stats, null, null, stats, null);
    }
}
