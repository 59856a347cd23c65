package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Edit;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.History;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Snapshots;
import dev.casewright.kinds.Studio;
import dev.casewright.kinds.Tally;
import dev.casewright.mystery.casefile.CaseRecord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game in memory: what the gateway keeps in its tables, under the same roles. */
public final class Game {
    static final int TIERS = 3;

    private static final Referee REFEREE = Roles.load(Referee.class).of(CaseRecord.KIND);

    private final Assessor assessor = Roles.load(Assessor.class).of(CaseRecord.KIND);
    private final Narrator narrator;
    private final PuzzleRecord record;
    private final long began = System.nanoTime();
    private final List<Tally.Taken> hints = new ArrayList<>();
    private JsonNode ledger;
    private History<History.Link> history = History.empty();
    private Snapshots<History<History.Link>> snapshots = Snapshots.empty();
    private @Nullable Nudge latest;
    private @Nullable Ending ending;

    public Game(PuzzleRecord record, boolean guided) {
        this(record, guided, Studio.BARE);
    }

    public Game(PuzzleRecord record, boolean guided, Studio studio) {
        this.narrator = Roles.load(Narrator.class).of(CaseRecord.KIND).in(studio);
        this.record = record;
        this.ledger = REFEREE.setUp(record, Field.root(Json.object().put("guided", guided)), false)
                .ledger();
    }

    public static Referee.Setup setUp(JsonNode options, boolean guided) {
        ObjectNode request = options.deepCopy();
        return REFEREE.setUp(Field.root(guided ? request.put("guided", true) : request));
    }

    /** Calls on every part of the record, and fails if one is not fit for play. */
    static void rehearse(PuzzleRecord record) {
        Game game = new Game(record, false);
        game.desk();
        game.hint();
        game.giveUp();
        game.reckoning();
    }

    /** A hint, and how much it gives away. */
    record Nudge(int tier, Narrator.Hint hint) {}

    Desk desk() {
        return new Desk(match().view(false));
    }

    void move(JsonNode move) {
        make(match().move(Field.root(move)));
    }

    void undo() {
        goTo(history.undo(History.IN_MEMORY));
    }

    void redo() {
        goTo(history.redo(History.IN_MEMORY));
    }

    List<String> snapshots() {
        return snapshots.names();
    }

    void save(String name) {
        snapshots = snapshots.with(typed(name), history);
    }

    void restore(String name) {
        goTo(snapshots.get(typed(name)));
    }

    void forget(String name) {
        snapshots = snapshots.without(typed(name));
    }

    /** One tier above the last since the board changed. The top tier is repeated for nothing. */
    Nudge hint() {
        if (latest == null || latest.tier() < TIERS) {
            int tier = latest == null ? 1 : latest.tier() + 1;
            Nudge nudge = new Nudge(tier, narrator.wordHint(record, assessor.advise(match().position()), tier));
            hints.add(new Tally.Taken(Integer.toString(hints.size() + 1), tier, false));
            latest = nudge;
            return nudge;
        }
        return latest;
    }

    Optional<Nudge> latestHint() {
        return Optional.ofNullable(latest);
    }

    JsonNode act(String act, JsonNode request) {
        Ruling ruling = match().act(act, Field.root(request));
        make(ruling.edit());
        ledger = ruling.ledger();
        latest = null;
        ending = switch (ruling.outcome()) {
            case PLAYING -> null;
            case WON -> Ending.SOLVED;
            case LOST -> Ending.OUT_OF_ATTEMPTS;
        };
        return ruling.reply();
    }

    void giveUp() {
        ending = Ending.GAVE_UP;
    }

    boolean isOver() {
        return ending != null;
    }

    /** The view of the finished game, with its score and debrief. */
    JsonNode reckoning() {
        Tally tally = new Tally(
                Objects.requireNonNull(ending, "the answer waits for the end"),
                Duration.ofNanos(System.nanoTime() - began),
                hints);
        Match match = match();
        return match.view(true).setAll(match.debrief(tally));
    }

    private Match match() {
        return REFEREE.resume(record, ledger, history.board());
    }

    private void make(Edit edit) {
        if (!edit.changes().isEmpty()) {
            goTo(history.make(edit, History.IN_MEMORY));
        }
    }

    private void goTo(History<History.Link> next) {
        history = next;
        latest = null;
    }

    private static Field typed(String name) {
        return new Field("name", TextNode.valueOf(name));
    }
}
