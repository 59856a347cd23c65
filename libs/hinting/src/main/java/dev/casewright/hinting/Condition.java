package dev.casewright.hinting;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The {@code when} of a rule. */
sealed interface Condition {
    Truth judge(Series series, long idleMillis);

    /** The trends and idle times that it is made of. */
    default Stream<Condition> leaves() {
        return Stream.of(this);
    }

    /** Kleene's three values, in order, so that {@code not} can't turn a window that isn't full into an offer. */
    enum Truth {
        NO,
        UNKNOWN,
        YES;

        static Truth of(boolean holds) {
            return holds ? YES : NO;
        }
    }

    record Trending(Metric metric, Trend trend, Strategy strategy, int window) implements Condition {
        @Override
        public Truth judge(Series series, long idleMillis) {
            return series.trend(metric, strategy, window)
                    .map(found -> Truth.of(found == trend))
                    .orElse(Truth.UNKNOWN);
        }
    }

    record Idle(long millis) implements Condition {
        @Override
        public Truth judge(Series series, long idleMillis) {
            return Truth.of(idleMillis >= millis);
        }
    }

    record Not(Condition inner) implements Condition {
        @Override
        public Truth judge(Series series, long idleMillis) {
            Truth truth = inner.judge(series, idleMillis);
            return truth == Truth.UNKNOWN ? truth : Truth.of(truth == Truth.NO);
        }

        @Override
        public Stream<Condition> leaves() {
            return inner.leaves();
        }
    }

    /** Parts joined by {@code and} if {@code all} are needed, and otherwise by {@code or}. */
    record Joined(boolean all, List<Condition> parts) implements Condition {
        @Override
        public Truth judge(Series series, long idleMillis) {
            List<Truth> truths =
                    parts.stream().map(part -> part.judge(series, idleMillis)).toList();
            return all ? Collections.min(truths) : Collections.max(truths);
        }

        @Override
        public Stream<Condition> leaves() {
            return parts.stream().flatMap(Condition::leaves);
        }
    }
}
