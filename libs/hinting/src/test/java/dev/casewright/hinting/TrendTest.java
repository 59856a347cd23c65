package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrendTest {
    @ParameterizedTest
    @CsvSource({
        "1 2 3 4,         INCREASING, INCREASING, INCREASING",
        ".1 .1 .1 .1 .1,  STABLE,     STABLE,     STABLE",
        "5 6 7 8 4,       WORSENING,  INCREASING, STABLE",
        "0 0 0 1,         INCREASING, STABLE,     INCREASING",
        "2 0 0 5 2,       STABLE,     STABLE,     INCREASING",
        "0 1 1 2 2,       INCREASING, STABLE,     INCREASING",
        "3 2,             WORSENING,  WORSENING,  WORSENING"
    })
    void eachStrategyReadsASeriesInItsOwnWay(String values, Trend ends, Trend majority, Trend slope) {
        double[] samples = Pattern.compile(" ")
                .splitAsStream(values)
                .mapToDouble(Double::parseDouble)
                .toArray();

        assertThat(Stream.of(Strategy.values()).map(strategy -> strategy.read(samples)))
                .containsExactly(ends, majority, slope);
    }

    @Test
    void fewerOpenCellsIsAnIncrease() {
        Series series = Series.EMPTY.plus(Map.of("open_cells", 9.0), 0, 5).plus(Map.of("open_cells", 4.0), 1, 5);

        assertThat(series.trend(Metric.OPEN_CELLS, Strategy.ENDS, 2)).contains(Trend.INCREASING);
        assertThat(series.trend(Metric.OPEN_CELLS, Strategy.ENDS, 3)).isEmpty();
        assertThat(series.trend(Metric.COVERAGE, Strategy.ENDS, 2)).isEmpty();
    }

    @Test
    void timeRepeatsTheLastSampleWithinTheBound() {
        Series series = Series.EMPTY.plus(Map.of("coverage", 0.0), 0, 4).plus(Map.of("coverage", 1.0), 0, 4);

        assertThat(series.repeatedUntil(29, 10, 4).trend(Metric.COVERAGE, Strategy.ENDS, 4))
                .contains(Trend.INCREASING);
        assertThat(series.repeatedUntil(30, 10, 4).trend(Metric.COVERAGE, Strategy.ENDS, 4))
                .contains(Trend.STABLE);
        assertThat(series.repeatedUntil(Long.MAX_VALUE, 10, 4).samples()).hasSize(4);
    }
}
