package dev.casewright.kinds;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The rule by which a search keeps matches and ends. Offered the matches in the order of their candidates, it keeps the
 * first of each id until it has enough. It belongs to one thread.
 */
public final class Haul {
    /** The candidates examined in search of {@code max} matches when no {@code count} is given. */
    public static final int BUDGET = 100_000;

    /** The most that one search keeps, since it remembers the id of each. */
    public static final int MOST_MATCHES = 1_000_000;

    private final int max;
    private final Set<String> ids;

    /** A null {@code max} stands for {@link #MOST_MATCHES}. */
    public Haul(@Nullable Integer max) {
        this(max, Set.of());
    }

    /** Takes up a search that has kept these ids already. */
    public Haul(@Nullable Integer max, Collection<String> kept) {
        this.max = max == null ? MOST_MATCHES : max;
        this.ids = new HashSet<>(kept);
    }

    /** How many candidates, numbered from 0, a search examines at most. */
    public static int candidates(@Nullable Integer count, @Nullable Integer max) {
        return count != null ? count : max != null ? Math.max(BUDGET, max) : 1;
    }

    /** Whether this match is kept. */
    public boolean offer(String id) {
        return !isFull() && ids.add(id);
    }

    public boolean isFull() {
        return ids.size() >= max;
    }
}
