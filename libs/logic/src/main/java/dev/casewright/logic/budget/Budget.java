package dev.casewright.logic.budget;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** How long one piece of work may take. A timed budget belongs to one thread. */
public final class Budget {
    public static final Budget UNLIMITED = new Budget(null);

    /** What a puzzle from outside gets unless its owner asks for more. */
    public static final Duration STANDARD = Duration.ofSeconds(5);

    // Reading the clock costs as much as several rules, so it is read about once in 100 microseconds.
    private static final int WORK_BETWEEN_CHECKS = 10_000;

    private final @Nullable Duration limit;
    private final long started = System.nanoTime();
    private int work;

    private Budget(@Nullable Duration limit) {
        this.limit = limit;
    }

    /** A budget whose clock starts now. */
    public static Budget of(Duration limit) {
        return new Budget(limit);
    }

    public static Budget standard() {
        return of(STANDARD);
    }

    /** Counts work done, and throws {@link GaveUpException} once the time is up. */
    public void spend(int units) {
        if (limit != null) {
            work += units;
            if (work > WORK_BETWEEN_CHECKS) {
                work = 0;
                if (System.nanoTime() - started > limit.toNanos()) {
                    throw new GaveUpException(limit);
                }
            }
        }
    }
}
