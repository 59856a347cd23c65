package dev.casewright.gateway.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hibernate.reactive.mutiny.Mutiny;

/** A statement and the values of its {@code ?}s. Nothing that a caller wrote is ever part of the text. */
public record Sql(String text, List<Object> values) {

    public Sql {
        values = List.copyOf(values);
    }

    public static Sql of(String text, Object... values) {
        return new Sql(text, List.of(values));
    }

    /** Waits for other transactions that took this lock, at any replica, so that those that come together count each other. */
    public static Uni<Void> lock(Mutiny.Session session, String name) {
        return of("select 1 from pg_advisory_xact_lock(hashtextextended(?, 0))", name)
                .list(session, Integer.class)
                .replaceWithVoid();
    }

    public Sql then(String more, Object... moreValues) {
        return then(of(more, moreValues));
    }

    public Sql then(Sql more) {
        return new Sql(
                text + " " + more.text,
                Stream.concat(values.stream(), more.values.stream()).toList());
    }

    /** The first column of each row. */
    public <T> Uni<List<T>> list(Mutiny.Session session, Class<T> type) {
        Mutiny.SelectionQuery<T> query = session.createNativeQuery(text, type);
        for (int i = 0; i < values.size(); i++) {
            query.setParameter(i + 1, values.get(i));
        }
        return query.getResultList();
    }

    public <T> Uni<Optional<T>> first(Mutiny.Session session, Class<T> type) {
        return list(session, type).map(rows -> rows.stream().findFirst());
    }

    /** Each row of a select as an object, with a member for each column that isn't null. */
    public Uni<List<ObjectNode>> objects(Mutiny.Session session) {
        return texts(session)
                .map(rows -> rows.stream()
                        .map(row -> ((ObjectNode) Json.parse(row)).removeNulls())
                        .toList());
    }

    /** Each row of a select as the text of a JSON object, for rows too large to parse on an event loop. */
    public Uni<List<String>> texts(Mutiny.Session session) {
        return of("select cast(row_to_json(found) as text) from (")
                .then(this)
                .then(") found")
                .list(session, String.class);
    }

    /** How many rows it changed. */
    public Uni<Integer> update(Mutiny.Session session) {
        Mutiny.Query<?> query = session.createNativeQuery(text);
        for (int i = 0; i < values.size(); i++) {
            query.setParameter(i + 1, values.get(i));
        }
        return query.executeUpdate();
    }
}
