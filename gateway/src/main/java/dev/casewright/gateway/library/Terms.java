package dev.casewright.gateway.library;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.reactive.mutiny.Mutiny;

/** Tags and stats as {@code library_puzzle} holds them: by numbers, which are given to names as they are first met. */
final class Terms {

    /** Both can have one name, so each has a prefix. */
    static final String TAG = "tag:";

    static final String STAT = "stat:";

    private static final String NAMES = "json_array_elements_text(cast(cast(? as text) as json))";

    private Terms() {}

    static Sql numberOf(String term) {
        return Sql.of("(select number from library_term where name = ?)", term);
    }

    /** In one order, so that two transactions that bring the same new names can't each wait for the other. */
    static Uni<Integer> register(Mutiny.Session session, PuzzleRecord record) {
        List<String> names = Stream.concat(tagsOf(record).stream(), statsOf(record).keySet().stream())
                .toList();
        // Without "not exists", each known name would use up a number.
        return Sql.of(
                        "insert into library_term (name) select met from " + NAMES + " met"
                                + " where not exists (select from library_term where name = met)"
                                + " order by met on conflict do nothing",
                        Json.text(names))
                .update(session);
    }

    static Sql tags(PuzzleRecord record) {
        return Sql.of(
                "array(select number from library_term where name in (select " + NAMES + "))",
                Json.text(tagsOf(record)));
    }

    static Sql stats(PuzzleRecord record) {
        return Sql.of("""
                (with given as (
                    select number, cast(value as float8) as value
                    from json_each_text(cast(cast(? as text) as json)) join library_term on name = key)
                select array(
                    select value from generate_series(1, (select max(number) from given)) place
                    left join given on number = place order by place))""", Json.text(statsOf(record)));
    }

    private static List<String> tagsOf(PuzzleRecord record) {
        return record.tags().stream().map(tag -> TAG + tag).toList();
    }

    private static Map<String, Double> statsOf(PuzzleRecord record) {
        return record.stats()
                .propertyStream()
                .filter(stat -> stat.getValue().isNumber())
                .collect(Collectors.toMap(
                        stat -> STAT + stat.getKey(), stat -> stat.getValue().doubleValue()));
    }
}
