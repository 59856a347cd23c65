package dev.casewright.shapes.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    private static final int DRAWS = 1_500;
    private static final List<Boolean> LABELS = List.of(true, false);

    private final Rulebook book = Rulebook.shipped();
    private final Random random = new Random(9);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s1  | 80 one colour                  | 40 exactly 3 colours, 40 exactly 2 colours
            s12 | 80 rising corners              | 40 non-falling corners, 40 all types different
            s14 | 80 mirrored colours            | 40 ends match in colour, 40 mirrored types
            s16 | 80 no neighbours of one colour | 40 one colour, 40 exactly 2 colours
            s24 | 50 all colours different       | 60 exactly 2 colours, 40 one colour
            """)
    void theModelMixesKeepTheirShares(String id, String positives, String negatives) {
        assertThat(written(Mix.of(id).positives())).isEqualTo(positives);
        assertThat(written(Mix.of(id).negatives())).isEqualTo(negatives);
    }

    @Test
    void everyRuleHasAMixWithAFifthLeftToUniform() {
        for (NamedRule rule : book.all()) {
            for (boolean fits : LABELS) {
                int designed = Mix.of(rule.id()).shares(fits).stream()
                        .mapToInt(Mix.Share::percent)
                        .sum();
                assertThat(designed).as(rule.id()).isEqualTo(!rule.id().equals("s24") ? 80 : fits ? 50 : 100);
            }
        }
    }

    @Test
    void everyMixComesOutInItsSharesAndNoRowIsMislabelled() {
        for (NamedRule rule : book.all()) {
            for (boolean fits : LABELS) {
                Map<String, Distribution> sources = new HashMap<>(Map.of("uniform", Distribution.UNIFORM));
                Map<String, Integer> percents = new HashMap<>(Map.of("uniform", 100));
                for (Mix.Share share : Mix.of(rule.id()).shares(fits)) {
                    sources.put(share.distribution().name(), share.distribution());
                    percents.put(share.distribution().name(), share.percent());
                    percents.merge("uniform", -share.percent(), Integer::sum);
                }
                List<Examples.Drawn> drawn = draw(rule, fits, DRAWS);

                // The sentence is tested on each row, since the bit set is what the draw itself used.
                assertThat(drawn.stream()
                                .filter(one -> rule.rule().test(one.row()) != fits
                                        || !sources.get(one.distribution()).has(one.row())))
                        .as(rule.id())
                        .isEmpty();
                percents.forEach((name, percent) -> assertShare(
                        rule.id() + " " + fits + " " + name,
                        drawn.stream()
                                .filter(one -> one.distribution().equals(name))
                                .count(),
                        percent / 100.0));
            }
        }
    }

    @Test
    void theSharesShowInTheRowsThemselves() {
        Rule twoColours = book.named("s6").rule();
        double ofUniform = 272_160.0 / (Row.COUNT - 7_776);

        assertShare(
                "two colours among the negatives of s1",
                draw(book.named("s1"), false, DRAWS).stream()
                        .filter(one -> twoColours.test(one.row()))
                        .count(),
                0.4 + 0.2 * ofUniform);
    }

    @Test
    void aDrawTakesTwoNumbersWhateverTheyAre() {
        for (NamedRule rule : book.all()) {
            for (boolean fits : LABELS) {
                for (int roll = 0; roll < Mix.WHOLE; roll += 5) {
                    for (boolean last : LABELS) {
                        Row row = Examples.draw(rule, fits, new Loaded(roll, last))
                                .row();
                        assertThat(rule.rule().test(row)).isEqualTo(fits);
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"s24, there are 4 different colours, 466560", "s25, there are no reds, 810000"})
    void aConditionalRuleShowsBothSortsOfPositives(String id, String sentence, int vacuousRows) {
        NamedRule rule = book.named(id);
        Rule vacuous = Rule.parse(sentence);
        List<Row> rows =
                draw(rule, true, DRAWS).stream().map(Examples.Drawn::row).toList();
        double ofUniform = (double) vacuousRows / rule.rule().rows().count();

        assertThat(rows).allMatch(row -> Examples.isVacuous(rule, row) == vacuous.test(row));
        assertShare(
                id,
                rows.stream().filter(vacuous::test).count(),
                id.equals("s24") ? 0.5 + 0.5 * ofUniform : 0.4 + 0.2 * ofUniform);
    }

    @Test
    void aRuleWithNoMixIsDrawnEvenlyHoweverFewItsRows() {
        String twoRows = "there are 4 red circles or there are 4 yellow stars";
        Rulebook mine = book.with("rare: " + twoRows + "\ncommon: not (" + twoRows + ")");

        for (boolean fits : LABELS) {
            List<Examples.Drawn> drawn = draw(mine.named(fits ? "rare" : "common"), fits, DRAWS);
            Map<String, Long> counts = drawn.stream()
                    .collect(Collectors.groupingBy(one -> one.row().codes(), Collectors.counting()));

            assertThat(drawn).allMatch(one -> one.distribution().equals("uniform"));
            assertThat(counts).containsOnlyKeys("rc rc rc rc", "ys ys ys ys");
            assertShare("one of two rows", counts.get("rc rc rc rc"), 0.5);
        }
    }

    @Test
    void rowsOutsideASetAreNumberedAsInItsComplement() {
        RowSet rows = book.named("s13").rule().rows();
        RowSet outside = rows.not();

        for (int k = outside.count() - 1; k >= 0; k -= 997) {
            assertThat(Examples.nthOutside(rows, k)).isEqualTo(outside.nth(k));
        }
    }

    @Test
    void aNearMissIsNamedForTheFirstDistributionThatHoldsIt() {
        NamedRule mirror = book.named("s14");

        assertThat(Examples.nearMiss(mirror, Row.parse("rc bs gs rc"))).contains("ends match in colour");
        assertThat(Examples.nearMiss(mirror, Row.parse("rc bs gs kc"))).contains("mirrored types");
        assertThat(Examples.nearMiss(mirror, Row.parse("rc bs gs kh"))).isEmpty();
    }

    private List<Examples.Drawn> draw(NamedRule rule, boolean fits, int count) {
        return Stream.generate(() -> Examples.draw(rule, fits, random))
                .limit(count)
                .toList();
    }

    /** Within four standard deviations. */
    private static void assertShare(String what, long count, double share) {
        assertThat((double) count / DRAWS)
                .as(what)
                .isCloseTo(share, within(4 * Math.sqrt(share * (1 - share) / DRAWS)));
    }

    private static String written(List<Mix.Share> shares) {
        return shares.stream()
                .map(share -> share.percent() + " " + share.distribution().name())
                .collect(Collectors.joining(", "));
    }

    /** Picks a share, then the first or last of its rows, and has no third number for a retry. */
    private static final class Loaded implements RandomGenerator {
        private final int roll;
        private final boolean last;
        private int asked;

        Loaded(int roll, boolean last) {
            this.roll = roll;
            this.last = last;
        }

        @Override
        public int nextInt(int bound) {
            return switch (asked++) {
                case 0 -> roll;
                case 1 -> last ? bound - 1 : 0;
                default -> throw new AssertionError("a draw was tried again");
            };
        }

        @Override
        public long nextLong() {
            throw new AssertionError("a draw asked for an unbounded number");
        }
    }
}
