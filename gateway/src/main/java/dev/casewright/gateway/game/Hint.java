package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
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
    private long version;

    @Enumerated(EnumType.STRING)
    private State state;

    /** The text and details once given, or the reason once failed. */
    private String outcome;

    @Column(updatable = false)
    private Instant createdAt;

    Hint() {}

    public Hint(Game game, int tier) {
        this.id = UUID.randomUUID().toString();
        this.gameId = game.id();
        this.tier = tier;
        this.version = game.version();
        this.state = State.PENDING;
        this.outcome = "{}";
        this.createdAt = Instant.now();
    }

    static Uni<List<Hint>> given(Mutiny.Session session, String gameId) {
        return session.createSelectionQuery(
                        "from Hint where gameId = :game and state = GIVEN order by createdAt", Hint.class)
                .setParameter("game", gameId)
                .getResultList();
    }

    public String id() {
        return id;
    }

    public String gameId() {
        return gameId;
    }

    public boolean isPending() {
        return state == State.PENDING;
    }

    public void give(String text, JsonNode details) {
        state = State.GIVEN;
        outcome = Json.text(Json.object().put("text", text).set("details", details));
    }

    public void fail(String safeReason) {
        state = State.FAILED;
        outcome = Json.text(Json.object().put("reason", safeReason));
    }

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
