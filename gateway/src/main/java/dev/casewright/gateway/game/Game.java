package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.History;
import dev.casewright.kinds.Terms;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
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
    private boolean redHerrings;
    private boolean ranked;
    private @Nullable Integer timeLimitSeconds;
    private @Nullable LocalDate daily;

    /** Whether it may enter a library puzzle's figures. */
    private boolean counted;

    /** While it is, the game gives no hint and no answer. The calendar clears it, in SQL, when the day has ended. */
    @Column(updatable = false)
    private boolean sealed;

    private String ledger;
    private String board;
    private @Nullable Long doneCell;
    private @Nullable Long undoneCell;
    private long version;
    private long lastEvent;
    private int acts;
    private int hintsUsed;
    private @Nullable String openOffer;

    @Enumerated(EnumType.STRING)
    private @Nullable Ending ending;

    /** The score and the debrief, which are worked out once. */
    private @Nullable String result;

    private Instant createdAt;

    @SuppressWarnings("UnusedVariable") // Clean-up reads it in SQL.
    private Instant touchedAt;

    private @Nullable Instant startedAt;
    private @Nullable Instant deadline;
    private @Nullable Instant endedAt;

    Game() {}

    public Game(Caller owner, String kind, Terms terms, JsonNode ledger) {
        this.id = UUID.randomUUID().toString();
        this.owner = owner.id();
        this.playerId = owner.playerId();
        this.correlationId = owner.correlationId();
        this.kind = kind;
        this.state = GameState.PREPARING;
        this.redHerrings = terms.redHerrings();
        this.ranked = terms.ranked();
        this.timeLimitSeconds = terms.timeLimitSeconds();
        this.ledger = Json.text(ledger);
        this.board = Json.text(Board.EMPTY);
        this.createdAt = now();
        this.touchedAt = createdAt;
    }

    public String id() {
        return id;
    }

    public String owner() {
        return owner;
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

    public Terms terms() {
        return new Terms(redHerrings, ranked, timeLimitSeconds);
    }

    /** The day whose puzzle it plays. */
    public Optional<LocalDate> daily() {
        return Optional.ofNullable(daily);
    }

    public boolean isCounted() {
        return counted;
    }

    public boolean isSealed() {
        return sealed;
    }

    /** The id of the offer that the player may accept now. */
    public Optional<String> openOffer() {
        return Optional.ofNullable(openOffer);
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
        summary.setAll((ObjectNode) Json.tree(terms()));
        if (daily != null) {
            summary.put("daily", daily.toString());
        }
        if (sealed) {
            summary.put("sealed", true);
        }
        if (startedAt != null) {
            summary.put("startedAt", startedAt.toString());
        }
        if (deadline != null) {
            summary.put("deadline", deadline.toString());
        }
        if (ending != null) {
            summary.put("ending", ending.label());
        }
        if (endedAt != null) {
            summary.put("endedAt", endedAt.toString());
        }
        return reason == null ? summary : summary.put("reason", reason);
    }

    public ObjectNode standing() {
        return Json.object().put("state", state.label()).put("version", version);
    }

    public void requirePlaying() {
        if (isOutOfTime() || ending == Ending.TIMED_OUT) {
            throw new Problem(409, "game-over", "The game is over: its time ran out, and it is lost.");
        }
        if (state == GameState.PREPARING) {
            throw new Problem(409, "game-not-ready", "The game is still being prepared.");
        }
        if (state != GameState.PLAYING) {
            throw new Problem(409, "game-over", "The game is over: its state is \"" + state.label() + "\".");
        }
    }

    /** Call it before the game is stored. */
    public void takeFromLibrary(Caller player, @Nullable LocalDate day, boolean sealedForTheDay) {
        counted = !player.isEditor();
        daily = day;
        sealed = sealedForTheDay;
    }

    /** For a game whose rules depend on its puzzle. */
    public void start(Revision told, JsonNode openingLedger) {
        ledger = Json.text(openingLedger);
        start(told);
    }

    public void start(Revision told) {
        state = GameState.PLAYING;
        narration = told;
        startedAt = now();
        deadline = timeLimitSeconds == null ? null : startedAt.plusSeconds(timeLimitSeconds);
    }

    public void fail(String safeReason) {
        reason = safeReason;
        state = GameState.FAILED;
        endedAt = now();
    }

    public void advance(History<Long> next) {
        board = Json.text(next.board());
        doneCell = next.done();
        undoneCell = next.undone();
        version++;
        openOffer = null;
    }

    public void noteAct(JsonNode newLedger) {
        ledger = Json.text(newLedger);
        acts++;
        openOffer = null;
    }

    public void chargeHint() {
        hintsUsed++;
        openOffer = null;
    }

    public void open(Offer offer) {
        openOffer = offer.id();
    }

    Instant createdAt() {
        return createdAt;
    }

    @Nullable
    Ending ending() {
        return ending;
    }

    boolean isOutOfTime() {
        return state == GameState.PLAYING && deadline != null && !now().isBefore(deadline);
    }

    /** Gives the time played. A game that ran out of time ended at its deadline, however late that was noticed. */
    Duration end(Ending how) {
        state = GameState.after(how);
        ending = how;
        openOffer = null;
        endedAt = how == Ending.TIMED_OUT ? deadline : now();
        return played();
    }

    /** Of a game that is decided. */
    Duration played() {
        return Duration.between(startedAt, endedAt);
    }

    void keepResult(ObjectNode members) {
        result = Json.text(members);
    }

    /** No members until the game is decided. */
    ObjectNode result() {
        ObjectNode members = result == null ? Json.object() : (ObjectNode) Json.parse(result);
        return sealed ? members.retain("score") : members;
    }

    void refundHint() {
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
        touchedAt = now();
        return new Serial(id, lastEvent);
    }

    /** No finer than the database or a browser keeps it. */
    static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }
}
