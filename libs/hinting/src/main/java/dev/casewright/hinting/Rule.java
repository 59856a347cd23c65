package dev.casewright.hinting;

import java.util.stream.Stream;

/** When to offer a hint, and of which sort. */
record Rule(String name, Condition when, boolean misleading, int priority, long cooldownMillis) {
    boolean appliesTo(Watch.Mode mode) {
        boolean oracle =
                parts(Condition.Trending.class).anyMatch(part -> part.metric().knowsTheAnswer());
        return (mode.redHerrings() || !misleading) && !(mode.ranked() && oracle);
    }

    <C extends Condition> Stream<C> parts(Class<C> type) {
        return when.leaves().filter(type::isInstance).map(type::cast);
    }
}
