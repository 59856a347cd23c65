package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.kinds.Tally;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.hibernate.reactive.mutiny.Mutiny;

/** A hint that a player asked for. */
@Entity
public class Hint {
    @Id
    private String id;

    private String gameId;
    private int tier;
    private boolean misleading;
    private long version;

    /** The proof's step that the player had reached, from 1; or 0. Only a counted game notes it. */
    private int step;

    @Column(updatable = false)
    private int acts;

    @Enumerated(EnumType.STRING)
    private State state;

    /** The text and details once given, or the reason once failed. */
    private String outcome;

    @Column(updatable = false)
    private Instant createdAt;

    Hint() {}

    public Hint(Game game, int tier, boolean misleading, int step) {
        this.id = UUID.randomUUID().toString();
        this.gameId = game.id();
        this.tier = tier;
        this.misleading = misleading;
        this.version = game.version();
        this.step = step;
        this.acts = game.acts();
        this.state = State.PENDING;
        this.outcome = "{}";
        this.createdAt = Instant.now();
    }

    static Uni<List<Hint>> inState(Mutiny.Session session, String gameId, State state) {
        return session.createSelectionQuery(
                        "from Hint where gameId = :game and state = :state order by createdAt", Hint.class)
                .setParameter("game", gameId)
                .setParameter("state", state)
                .getResultList();
    }

    /** The highest tier asked for in the whole game, or else since the last move or act; or 0. A failed hint told nothing. */
    public static Uni<Integer> tierReached(Mutiny.Session session, Game game, boolean inTheWholeGame) {
        return session.createSelectionQuery(
                        "select coalesce(max(tier), 0) from Hint"
                                + " where gameId = :game and version >= :version and acts >= :acts and state <> FAILED",
                        Integer.class)
                .setParameter("game", game.id())
                .setParameter("version", inTheWholeGame ? 0L : game.version())
                .setParameter("acts", inTheWholeGame ? 0 : game.acts())
                .getSingleResult();
    }

    public String id() {
        return id;
    }

    public String gameId() {
        return gameId;
    }

    public int step() {
        return step;
    }

    public boolean isPending() {
        return state == State.PENDING;
    }

    public void give(String text, JsonNode details) {
        state = State.GIVEN;
        outcome = Json.text(Json.object().put("text", text).set("details", details));
    }

    public void refund(Sitting sitting, String safeReason) {
        state = State.FAILED;
        outcome = Json.text(Json.object().put("reason", safeReason));
        sitting.game().refundHint();
        sitting.log(Happening.HINT_FAILED, Json.object().set("hint", view()));
    }

    Instant createdAt() {
        return createdAt;
    }

    Tally.Taken taken() {
        return new Tally.Taken(id, tier, misleading);
    }

    /** A red herring looks like any other hint. Only the debrief names them. */
    public ObjectNode view() {
        return Json.object()
                .put("id", id)
                .put("state", state.name().toLowerCase(Locale.ROOT))
                .put("tier", tier)
                .put("version", version)
                .setAll((ObjectNode) Json.parse(outcome));
    }

    public enum State {
        PENDING,
        GIVEN,
        FAILED
    }
}
