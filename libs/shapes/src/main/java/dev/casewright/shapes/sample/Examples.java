package dev.casewright.shapes.sample;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import dev.casewright.shapes.rule.NamedRule;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/** Draws rows from a rule's mix. A draw picks among just the rows that have the label, so it never errs or retries. */
public final class Examples {
    /** Only shipped rules have mixes, so this is bounded. */
    private static final Map<Source, Pool> POOLS = new ConcurrentHashMap<>();

    private Examples() {}

    public static Drawn draw(NamedRule rule, boolean fits, RandomGenerator random) {
        RowSet rows = rule.rule().rows();
        int roll = random.nextInt(Mix.WHOLE);
        for (Mix.Share share : Mix.of(rule.id()).shares(fits)) {
            roll -= share.percent();
            if (roll < 0) {
                Distribution from = share.distribution();
                Pool pool = POOLS.computeIfAbsent(
                        new Source(rule.id(), from.name(), fits), source -> new Pool(from, rows, fits));
                return new Drawn(pool.nth(random.nextInt(pool.size())), from.name());
            }
        }
        Row row = fits
                ? rows.nth(random.nextInt(rows.count()))
                : nthOutside(rows, random.nextInt(Row.COUNT - rows.count()));
        return new Drawn(row, Distribution.UNIFORM.name());
    }

    /** For a row that doesn't fit: the first of the mix's near misses that it is one of, such as "mirrored types". */
    public static Optional<String> nearMiss(NamedRule rule, Row row) {
        return Mix.of(rule.id()).negatives().stream()
                .map(Mix.Share::distribution)
                .filter(distribution -> distribution.has(row))
                .map(Distribution::name)
                .findFirst();
    }

    /** Whether some rows fit the rule only because its condition never arises in them. */
    public static boolean hasVacuousRows(NamedRule rule) {
        return Mix.of(rule.id()).sorts() != null;
    }

    public static boolean isVacuous(NamedRule rule, Row row) {
        Distribution vacuous = Mix.of(rule.id()).sorts();
        return vacuous != null && vacuous.has(row);
    }

    /** As {@code rows.not().nth(k)}, without building that set. */
    static Row nthOutside(RowSet rows, int k) {
        return new Row(k + Bisection.first(rows.count(), i -> rows.nth(i).index() - i > k));
    }

    /** A row, and the name of the distribution that it came from. The name may give the rule away. */
    public record Drawn(Row row, String distribution) {}

    private record Source(String rule, String distribution, boolean fits) {}
}
