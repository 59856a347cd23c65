package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.History;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game as it stands. Its row's lock orders everything that happens to it. */
@Entity
public class Game {
    @Id
    private String id;

    private String owner;
    private @Nullable String playerId;
    private @Nullable String correlationId;
    private String kind;

    @Enumerated(EnumType.STRING)
    private GameState state;

    private @Nullable String reason;
    private @Nullable Revision narration;
    private String ledger;
    private String board;
    private @Nullable Long doneCell;
    private @Nullable Long undoneCell;
    private long version;
    private long lastEvent;
    private int acts;
    private int hintsUsed;
    private Instant createdAt;
    private @Nullable Instant startedAt;
    private @Nullable Instant endedAt;

    Game() {}

    public Game(Caller owner, String kind, JsonNode ledger) {
        this.id = UUID.randomUUID().toString();
        this.owner = owner.id();
        this.playerId = owner.playerId();
        this.correlationId = owner.correlationId();
        this.kind = kind;
        this.state = GameState.PREPARING;
        this.ledger = Json.text(ledger);
        this.board = Json.text(Board.EMPTY);
        this.createdAt = now();
    }

    public String id() {
        return id;
    }

    public @Nullable String playerId() {
        return playerId;
    }

    public @Nullable String correlationId() {
        return correlationId;
    }

    public String kind() {
        return kind;
    }

    public GameState state() {
        return state;
    }

    public long version() {
        return version;
    }

    public long lastEvent() {
        return lastEvent;
    }

    public int acts() {
        return acts;
    }

    public int hintsUsed() {
        return hintsUsed;
    }

    /** Empty until the puzzle has arrived. */
    public Optional<Revision> narration() {
        return Optional.ofNullable(narration);
    }

    public History<Long> history() {
        return new History<>(Json.bind(Json.parse(board), Board.class), doneCell, undoneCell);
    }

    /** The members that a player is shown whatever the kind. */
    public ObjectNode summary() {
        ObjectNode summary = Json.object()
                .put("id", id)
                .put("kind", kind)
                .put("state", state.label())
                .put("version", version)
                .put("hintsUsed", hintsUsed)
                .put("lastEventId", Long.toString(lastEvent))
                .put("createdAt", createdAt.toString());
        if (startedAt != null) {
            summary.put("startedAt", startedAt.toString());
        }
        if (endedAt != null) {
            summary.put("endedAt", endedAt.toString());
        }
        return reason == null ? summary : summary.put("reason", reason);
    }

    public void requirePlaying() {
        if (state == GameState.PREPARING) {
            throw new Problem(409, "game-not-ready", "The game is still being prepared.");
        }
        if (state != GameState.PLAYING) {
            throw new Problem(409, "game-over", "The game is over: its state is \"" + state.label() + "\".");
        }
    }

    public void start(Revision told) {
        state = GameState.PLAYING;
        narration = told;
        startedAt = now();
    }

    public void fail(String safeReason) {
        reason = safeReason;
        end(GameState.FAILED);
    }

    public void end(GameState outcome) {
        state = outcome;
        endedAt = now();
    }

    public void advance(History<Long> next) {
        board = Json.text(next.board());
        doneCell = next.done();
        undoneCell = next.undone();
        version++;
    }

    public void noteAct(JsonNode newLedger) {
        ledger = Json.text(newLedger);
        acts++;
    }

    public void chargeHint() {
        hintsUsed++;
    }

    public void refundHint() {
        hintsUsed--;
    }

    boolean belongsTo(Caller caller) {
        return owner.equals(caller.id());
    }

    JsonNode ledger() {
        return Json.parse(ledger);
    }

    Serial nextEvent() {
        lastEvent++;
        return new Serial(id, lastEvent);
    }

    /** No finer than the database or a browser keeps it. */
    static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }
}
