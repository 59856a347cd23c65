package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;

/**
 * Holds numbered candidates up to a filter. It keeps no state, so any thread or machine may examine any candidate, and
 * a {@link Haul} that is given the findings in order comes to the same matches.
 */
public final class Miner {
    private final LongFunction<List<PuzzleRecord>> source;
    private final List<Filter> conditions;

    public Miner(Drawer drawer, JsonNode options, String seed, Filter filter) {
        this(candidate -> drawer.drafts(options, seed, candidate), filter);
    }

    /** {@code source} gives each candidate's drafts, and the same ones whenever it is asked. */
    public Miner(LongFunction<List<PuzzleRecord>> source, Filter filter) {
        this.source = source;
        this.conditions = filter.conditions();
    }

    public Finding examine(long candidate) {
        List<PuzzleRecord> matches = new ArrayList<>();
        Misses misses = Misses.NONE;
        for (PuzzleRecord draft : source.apply(candidate)) {
            List<Long> failed = conditions.stream()
                    .map(condition -> condition.test(draft) ? 0L : 1L)
                    .toList();
            misses = misses.plus(new Misses(1, failed));
            if (!failed.contains(1L)) {
                matches.add(draft);
            }
        }
        return new Finding(matches, misses);
    }

    /** What came of one candidate. The matches are drafts, still to be certified and told. */
    public record Finding(List<PuzzleRecord> matches, Misses misses) {
        public Finding {
            matches = List.copyOf(matches);
        }
    }
}
