package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A hint that a rule offered. It is kept after it has lapsed, so that a repeat of its event is known for one. */
@Entity
public class Offer {
    @Id
    private String id;

    @Column(updatable = false)
    private String gameId;

    private boolean misleading;
    private Instant createdAt;

    Offer() {}

    public Offer(Game game, String id, boolean misleading) {
        this.id = id;
        this.gameId = game.id();
        this.misleading = misleading && game.terms().redHerrings();
        this.createdAt = Game.now();
    }

    public String id() {
        return id;
    }

    public boolean misleading() {
        return misleading;
    }

    /** Anything more, such as the rule that fired, would tell the player how they are doing. */
    public ObjectNode view() {
        return Json.object().put("id", id).put("at", createdAt.toString());
    }
}
