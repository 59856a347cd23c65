package dev.casewright.gateway.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WindowTest {
    @Test
    void itFillsItsWidthAndStopsAtTheEnd() {
        assertThat(new Window(2, 10).fill(0, 100, List.of())).containsExactly(out(0, 10), out(10, 20));
        assertThat(new Window(8, 10).fill(85, 100, List.of())).containsExactly(out(85, 95), out(95, 100));
    }

    @Test
    void theRestOfAShortShardComesBeforeNewRanges() {
        List<Shard> held = List.of(out(0, 10), new Shard(10, 13, true), out(20, 30));
        assertThat(new Window(5, 5).fill(0, 100, held)).containsExactly(out(13, 18), out(18, 20), out(30, 35));
    }

    @Test
    void theOthersRunOnlySoFarAheadButTheFirstCandidateIsAlwaysAskedFor() {
        List<Shard> ahead = LongStream.rangeClosed(1, 2L * Window.LEAD)
                .mapToObj(from -> new Shard(from, from + 1, true))
                .toList();
        assertThat(new Window(2, 1).fill(1, 100, ahead)).isEmpty();
        assertThat(new Window(2, 1).fill(0, 100, ahead)).containsExactly(out(0, 1));
    }

    private static Shard out(long from, long until) {
        return new Shard(from, until, false);
    }
}
