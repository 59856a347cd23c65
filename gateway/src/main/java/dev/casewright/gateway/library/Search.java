package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.Filter;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Paging;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.kinds.Curator;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hibernate.reactive.mutiny.Mutiny;

/** Which of the library's puzzles a request is about. */
record Search(Sql condition, Optional<String> collection, Optional<String> job) {

    static final String COLLECTION = "collection";

    private static final String KIND = "kind";
    private static final String FILTER = "filter";
    private static final String JOB = "job";
    private static final int LONGEST_JOB_ID = 100;

    /** A search's own query parameters, and these. */
    static String[] parametersAnd(String... more) {
        return Stream.concat(Stream.of(KIND, FILTER, COLLECTION, JOB), Stream.of(more))
                .toArray(String[]::new);
    }

    /** An empty parameter, as a form sends for a field that was left alone, is no parameter. */
    static Search of(Call call) {
        List<Curator> kinds = given(call, KIND)
                .map(kind -> List.of(Library.CURATORS.of(kind)))
                .orElse(Library.CURATORS.all());
        return new Search(
                condition(kinds, call.text(FILTER).orElse("")),
                given(call, COLLECTION),
                given(call, JOB).map(id -> new Field(JOB, TextNode.valueOf(id)).text(LONGEST_JOB_ID)));
    }

    /**
     * A select of the matches' {@code number}, {@code id}, {@code revision}, {@code tags} and {@code stats}, and of the
     * {@code position} that orders them. Fails with a 404 if there is no such collection or job.
     */
    Uni<Sql> matches(Mutiny.Session session) {
        String position = collection.isPresent() ? "m.position" : job.isPresent() ? "j.position" : "p.number";
        Sql all = Sql.of("select p.number, p.id, p.revision, p.tags, p.stats, " + position + " as position"
                + " from library_puzzle p");
        return Uni.createFrom()
                .item(all)
                .chain(sql -> collection.isEmpty()
                        ? Uni.createFrom().item(sql)
                        : inCollection(session, collection.get(), sql))
                .chain(sql -> job.isEmpty() ? Uni.createFrom().item(sql) : ofJob(session, job.get(), sql))
                .map(sql -> sql.then("where").then(condition));
    }

    /**
     * One pass gives the total and the positions, so that a rare filter isn't paid for twice. An array holds them for less
     * than a materialized query does. The page's rows are then found by index.
     */
    Uni<ObjectNode> page(Mutiny.Session session, Paging paging) {
        return matches(session)
                .chain(matches -> Sql.of("""
                                select total, (
                                    select json_agg(json_build_object('id', id, 'position', position) order by position)
                                    from (""")
                        .then(matches)
                        .then("""
                                ) shown where position = any(array(select unnest(later) order by 1 limit ?))) as page
                                from (
                                    select count(*) as total,
                                        array_agg(position) filter (where position > cast(? as bigint)) as later
                                    from (""", (long) paging.rows(), paging.after())
                        .then(matches)
                        .then(") matches) counted")
                        .objects(session))
                .chain(rows -> withEntries(session, paging, rows.get(0)));
    }

    private static Uni<ObjectNode> withEntries(Mutiny.Session session, Paging paging, ObjectNode found) {
        List<JsonNode> rows = found.path("page").valueStream().toList();
        return Entries.of(
                        session,
                        rows.stream().map(row -> row.path("id").asText()).toList())
                .map(entries -> paging.page(
                                rows,
                                row -> row.path("position").asLong(),
                                row -> Objects.requireNonNull(
                                        entries.get(row.path("id").asText())))
                        .put("total", found.path("total").asLong()));
    }

    /** Each kind has names of its own, so a filter searches the kinds for which it parses. */
    private static Sql condition(List<Curator> kinds, String filter) {
        List<Sql> choices = new ArrayList<>();
        Map<String, String> slips = new LinkedHashMap<>();
        for (Curator curator : kinds) {
            try {
                Sql wanted = Conditions.of(Filter.parse(filter, curator.vocabulary()));
                choices.add(Conditions.all(List.of(Sql.of("p.kind = ?", curator.kind()), wanted)));
            } catch (BadInputException slip) {
                slips.put(curator.kind(), slip.reason());
            }
        }
        if (choices.isEmpty() && !slips.isEmpty()) {
            throw new BadInputException(FILTER, reasonOf(slips));
        }
        return Conditions.any(choices);
    }

    /** Nothing says which kind a slip was meant for, so where the kinds differ, each has its say. */
    private static String reasonOf(Map<String, String> slips) {
        return slips.values().stream().distinct().count() == 1
                ? slips.values().iterator().next()
                : slips.entrySet().stream()
                        .map(slip -> "for the kind " + slip.getKey() + ", " + slip.getValue())
                        .collect(Collectors.joining(" | "));
    }

    private static Uni<Sql> inCollection(Mutiny.Session session, String name, Sql select) {
        return Collections.numberOf(session, name)
                .map(number ->
                        select.then("join collection_member m on m.puzzle = p.number and m.collection = ?", number));
    }

    private static Uni<Sql> ofJob(Mutiny.Session session, String id, Sql select) {
        return Sql.of("select id from job where id = ?", id)
                .first(session, String.class)
                .map(found -> select.then(
                        "join job_match j on j.puzzle_id = p.id and j.job_id = ?",
                        found.orElseThrow(() -> new Problem(404, "no-job", JOB, "no job " + Names.quote(id)))));
    }

    private static Optional<String> given(Call call, String parameter) {
        return call.text(parameter).filter(text -> !text.isEmpty());
    }
}
