package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.hibernate.reactive.mutiny.Mutiny;

/** How an editor's lists show a library puzzle. An entry's tags and stats may spoil the answer. */
public final class Entries {

    private static final String SELECT = """
            select p.id, p.kind, n.title, p.grade, n.theme, p.revision, p.released, cast(c.facts as json) as facts
            from library_puzzle p
            join certified_puzzle c on c.id = p.id
            join narration n on n.puzzle_id = p.id and n.revision = p.revision
            where p.id = any(array(select json_array_elements_text(cast(cast(? as text) as json))))""";

    private Entries() {}

    /** By id, as each puzzle stands now. An id that the library lacks is left out. */
    public static Uni<Map<String, ObjectNode>> of(Mutiny.Session session, List<String> ids) {
        return Sql.of(SELECT, Json.text(ids))
                .objects(session)
                .map(rows -> rows.stream()
                        .collect(Collectors.toMap(row -> row.path("id").asText(), Entries::fromRow)));
    }

    /** Fails with {@link Library#noPuzzle} if the library has no such puzzle. */
    public static Uni<ObjectNode> one(Mutiny.Session session, String id) {
        return Library.require(session, id)
                .chain(() -> of(session, List.of(id)))
                .map(entries -> Objects.requireNonNull(entries.get(id)));
    }

    private static ObjectNode fromRow(ObjectNode row) {
        ObjectNode facts = (ObjectNode) row.remove("facts");
        return row.setAll(facts.retain("tags", "stats"));
    }
}
