package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.game.Game;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.History;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** A game's whole {@link History} at one moment. It shares the game's cells, which are never changed or deleted. */
@Entity
class Snapshot {
    @Id
    private String id;

    @Column(updatable = false)
    private String gameId;

    private String name;
    private long version;
    private String board;
    private @Nullable Long doneCell;
    private @Nullable Long undoneCell;
    private Instant createdAt;

    Snapshot() {}

    Snapshot(Game game, String name) {
        History<Long> history = game.history();
        this.id = UUID.randomUUID().toString();
        this.gameId = game.id();
        this.name = name;
        this.version = game.version();
        this.board = Json.text(history.board());
        this.doneCell = history.done();
        this.undoneCell = history.undone();
        this.createdAt = Instant.now();
    }

    /** Oldest first, and without their boards, which may be large. */
    static Uni<List<Label>> labels(Mutiny.Session session, Game game) {
        return session.createSelectionQuery(
                        "select id, name, version, createdAt from Snapshot where gameId = :game order by createdAt",
                        Object[].class)
                .setParameter("game", game.id())
                .getResultList()
                .map(rows -> rows.stream()
                        .map(row -> new Label((String) row[0], (String) row[1], (Long) row[2], (Instant) row[3]))
                        .toList());
    }

    Label label() {
        return new Label(id, name, version, createdAt);
    }

    History<Long> history() {
        return new History<>(Json.bind(Json.parse(board), Board.class), doneCell, undoneCell);
    }

    /** What the player is shown of a snapshot. */
    record Label(String id, String name, long version, Instant createdAt) {
        ObjectNode view() {
            return Json.object()
                    .put("id", id)
                    .put("name", name)
                    .put("version", version)
                    .put("createdAt", createdAt.truncatedTo(ChronoUnit.MILLIS).toString());
        }
    }
}
