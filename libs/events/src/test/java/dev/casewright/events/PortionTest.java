package dev.casewright.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;

class PortionTest {
    private static final ShardRequested SHARD =
            new ShardRequested("j", "case", Json.object(), "", "s", 40, 60, 100, false);

    @Test
    void aLightShardIsDoneWhole() {
        assertThat(withoutHurry(SHARD, candidate -> match(candidate, "")))
                .map(finding -> finding.matches().get(0).candidate())
                .hasSize(20)
                .isSorted()
                .startsWith(40L)
                .endsWith(59L);
    }

    @Test
    void itStopsAtTheMatchThatIsEnough() {
        ShardRequested two = new ShardRequested("j", "case", Json.object(), "", "s", 40, 60, 2, false);
        assertThat(withoutHurry(two, candidate -> candidate % 3 == 0 ? match(candidate, "") : miss(1)))
                .hasSize(6);
    }

    @Test
    void itStopsWhenTimeIsUp() {
        AtomicLong clock = new AtomicLong();
        assertThat(Portion.of(SHARD, candidate -> miss(1), () -> clock.getAndAdd(Portion.TIME.toNanos() / 5)))
                .hasSize(5);
    }

    @Test
    void neitherMatchesNorConditionsOverfillARecord() {
        String long20k = "é".repeat(20_000);
        List<LongFunction<Finding>> heavy = List.of(candidate -> match(candidate, long20k), candidate -> miss(20_000));
        for (LongFunction<Finding> work : heavy) {
            List<Finding> findings = withoutHurry(SHARD, work);
            assertThat(findings).hasSize(6);
            assertThat(Json.text(findings).getBytes(StandardCharsets.UTF_8)).hasSizeLessThan(Portion.MOST_BYTES);
        }
    }

    @Test
    void aLaterStepThatAddsWeightCutsThePortionButKeepsItsFirstCandidate() {
        ShardStep certified = new ShardCertified(SHARD, Collections.nCopies(20, match(40, "")));
        assertThat(Portion.of(certified, finding -> match(40, "x".repeat(Portion.MOST_BYTES))))
                .hasSize(1);
    }

    private static List<Finding> withoutHurry(ShardRequested shard, LongFunction<Finding> work) {
        return Portion.of(shard, work, () -> 0);
    }

    private static Finding miss(int conditions) {
        return new Finding(List.of(), 1, Collections.nCopies(conditions, 1L), 0);
    }

    private static Finding match(long candidate, String padding) {
        var none = Json.object();
        return new Finding(
                List.of(new PuzzleRecord(
                        1, padding, "case", "s", 1, candidate, none, List.of(), none, none, null, null, none, null)),
                1,
                List.of(),
                0);
    }
}
