package dev.casewright.gateway.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.gateway.library.Bins.Bin;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class BinsTest {

    @Test
    void aFewWholeNumbersGetABinEachAndAGapIsAnEmptyBin() {
        assertThat(Bins.of(new TreeMap<>(Map.of(4.0, 2L, 6.0, 5L))))
                .containsExactly(new Bin(4, 5, 2), new Bin(5, 6, 0), new Bin(6, 7, 5));
        assertThat(Bins.of(new TreeMap<>(Map.of(0.0, 9L)))).containsExactly(new Bin(0, 1, 9));
    }

    @Test
    void aValueOnADecimalEdgeBelongsToTheBinThatBeginsThere() {
        assertThat(Bins.of(new TreeMap<>(Map.of(0.0, 1L, 0.3, 2L, 1.9, 1L))))
                .hasSize(20)
                .contains(new Bin(0.2, 0.3, 0), new Bin(0.3, 0.4, 2));
    }

    @Test
    void eachBinCountsWhatAFilterOnItsEdgesWouldFind() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            NavigableMap<Double, Long> counts = new TreeMap<>();
            double scale = Math.pow(10, random.nextInt(-3, 4));
            random.ints(random.nextInt(1, 40), -500, 2000).forEach(n -> counts.merge(n / scale, 1L, Long::sum));

            List<Bin> bins = Bins.of(counts);

            assertThat(bins)
                    .hasSizeBetween(1, Bins.MOST)
                    .allSatisfy(bin -> assertThat(bin.count()).isEqualTo(sum(counts.subMap(bin.from(), bin.to()))));
            assertThat(bins.stream().mapToLong(Bin::count).sum()).isEqualTo(sum(counts));
        }
    }

    private static long sum(Map<Double, Long> counts) {
        return counts.values().stream().mapToLong(count -> count).sum();
    }
}
