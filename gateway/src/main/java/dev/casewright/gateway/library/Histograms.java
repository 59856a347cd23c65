package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Json;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import org.hibernate.reactive.mutiny.Mutiny;

/** How the tags and stats of a search's matches are spread. */
final class Histograms {

    private static final String COUNTS = """
            )
            select (select count(*) from hit) as total,
                (select json_object_agg(name, puzzles) from (
                    select number, count(*) as puzzles from (select unnest(tags) as number from hit) tag group by number
                ) counted join library_term using (number)) as tags,
                (select json_object_agg(name, pairs) from (
                    select number, json_agg(json_build_array(value, puzzles)) as pairs from (
                        select number, value, count(*) as puzzles
                        from (select generate_series(1, cardinality(stats)) as number, unnest(stats) as value from hit) stat
                        where value is not null group by number, value
                    ) counted group by number
                ) paired join library_term using (number)) as stats""";

    private Histograms() {}

    static Uni<ObjectNode> of(Mutiny.Session session, Search search) {
        return search.matches(session)
                .chain(matches -> Sql.of("with hit as not materialized (")
                        .then(matches)
                        .then(COUNTS)
                        .texts(session))
                .chain(rows -> Transactions.offTheEventLoop(() -> view(Json.parse(rows.get(0)))));
    }

    /** In the vocabularies' order. */
    private static ObjectNode view(JsonNode counts) {
        ObjectNode view = Json.object().put("total", counts.path("total").asLong());
        ArrayNode tags = view.putArray("tags");
        for (String tag : names(Vocabulary::tagNames)) {
            JsonNode count = counts.path("tags").path(Terms.TAG + tag);
            if (count.isNumber()) {
                tags.addObject().put("name", tag).put("count", count.asLong());
            }
        }
        ArrayNode stats = view.putArray("stats");
        for (String stat : names(Vocabulary::statNames)) {
            NavigableMap<Double, Long> values = new TreeMap<>();
            counts.path("stats")
                    .path(Terms.STAT + stat)
                    .forEach(pair ->
                            values.put(pair.path(0).asDouble(), pair.path(1).asLong()));
            if (!values.isEmpty()) {
                stats.addObject()
                        .put("name", stat)
                        .put("min", values.firstKey())
                        .put("max", values.lastKey())
                        .set("bins", Json.tree(Bins.of(values)));
            }
        }
        return view;
    }

    private static List<String> names(Function<Vocabulary, List<String>> of) {
        return Library.CURATORS.all().stream()
                .flatMap(curator -> of.apply(curator.vocabulary()).stream())
                .distinct()
                .toList();
    }
}
