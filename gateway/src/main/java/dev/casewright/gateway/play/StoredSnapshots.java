package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Snapshots;
import io.smallrye.mutiny.Uni;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hibernate.reactive.mutiny.Mutiny;

/** A game's {@link Snapshots} as rows. Routes name one by its id, since a name may hold anything that a path can't. */
final class StoredSnapshots {
    private StoredSnapshots() {}

    static Uni<JsonNode> list(Mutiny.Session session, Game game) {
        return Snapshot.labels(session, game)
                .map(labels -> Json.array()
                        .addAll(labels.stream().map(Snapshot.Label::view).toList()));
    }

    static Uni<ObjectNode> save(Sitting sitting, Field request) {
        Field name = request.allowOnly(List.of("name")).get("name");
        Snapshot snapshot = new Snapshot(sitting.game(), Snapshots.name(name));
        return Snapshot.labels(sitting.session(), sitting.game()).map(labels -> {
            Map<String, Snapshot.Label> kept = new LinkedHashMap<>();
            labels.forEach(label -> kept.put(label.name(), label));
            Snapshots<Snapshot.Label> after = new Snapshots<>(kept).with(name, snapshot.label());
            sitting.add(snapshot);
            return after.get(name).view();
        });
    }

    static Uni<ObjectNode> delete(Sitting sitting, String id) {
        return find(sitting, id)
                .call(snapshot -> sitting.session().remove(snapshot))
                .map(snapshot -> snapshot.label().view());
    }

    static Uni<Snapshot> find(Sitting sitting, String id) {
        return Snapshot.labels(sitting.session(), sitting.game()).chain(labels -> {
            if (labels.stream().noneMatch(label -> label.id().equals(id))) {
                throw new Problem(404, "no-snapshot", "snapshot", "the game has no snapshot " + Names.quote(id));
            }
            return sitting.session().find(Snapshot.class, id);
        });
    }
}
