package dev.casewright.gateway.library;

import dev.casewright.catalog.Filter;
import dev.casewright.gateway.store.Sql;
import java.util.List;

/**
 * Turns a filter into SQL that holds for a row {@code p} of {@code library_puzzle} just when {@link Filter#test} holds
 * for its record. No part is ever null, so that {@code not} means the same in both.
 */
final class Conditions {

    private Conditions() {}

    static Sql of(Filter filter) {
        if (filter instanceof Filter.HasTag tag) {
            return Sql.of("coalesce(")
                    .then(Terms.numberOf(Terms.TAG + tag.name()))
                    .then("= any(p.tags), false)");
        }
        if (filter instanceof Filter.Compare compare) {
            return Sql.of("coalesce(p.stats[")
                    .then(Terms.numberOf(Terms.STAT + compare.stat()))
                    .then("], 0) " + compare.op().symbol() + " cast(? as float8)", compare.value());
        }
        if (filter instanceof Filter.Not not) {
            return Sql.of("not (").then(of(not.filter())).then(")");
        }
        if (filter instanceof Filter.And and) {
            return all(and.filters().stream().map(Conditions::of).toList());
        }
        if (filter instanceof Filter.Or or) {
            return any(or.filters().stream().map(Conditions::of).toList());
        }
        if (filter instanceof Filter.Always) {
            return Sql.of("true");
        }
        throw new IllegalArgumentException("no SQL for " + filter.getClass());
    }

    static Sql any(List<Sql> parts) {
        return joined("false", "or", parts);
    }

    static Sql all(List<Sql> parts) {
        return joined("true", "and", parts);
    }

    private static Sql joined(String ofNone, String word, List<Sql> parts) {
        Sql inside = parts.stream()
                .reduce((left, right) -> left.then(word).then(right))
                .orElse(Sql.of(ofNone));
        return Sql.of("(").then(inside).then(")");
    }
}
