package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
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
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game in memory: what the gateway keeps in its tables, under the same roles. */
public final class Game {
    public static final int TIERS = 3;

    private final Referee referee;
    private final Assessor assessor;
    private final Narrator narrator;
    private final PuzzleRecord record;
    private final long began = System.nanoTime();
    private final List<Tally.Taken> hints = new ArrayList<>();
    private JsonNode ledger;
    private History<History.Link> history = History.empty();
    private Snapshots<History<History.Link>> snapshots = Snapshots.empty();
    private @Nullable Nudge latest;
    private @Nullable Ending ending;

    /** {@code choices} say how it is to be played, as a request for a game would. */
    public Game(PuzzleRecord record, JsonNode choices, Studio studio) {
        this.referee = Roles.load(Referee.class).of(record.kind());
        this.assessor = Roles.load(Assessor.class).of(record.kind());
        this.narrator = Roles.load(Narrator.class).of(record.kind()).in(studio);
        this.record = record;
        this.ledger = referee.setUp(record, Field.root(choices), false).ledger();
    }

    /** A hint, and how much it gives away. */
    public record Nudge(int tier, Narrator.Hint hint) {}

    public PuzzleRecord record() {
        return record;
    }

    /** What the player may see while the game is open. */
    public JsonNode view() {
        return match().view(false);
    }

    public void move(JsonNode move) {
        make(match().move(Field.root(move)));
    }

    public void undo() {
        goTo(history.undo(History.IN_MEMORY));
    }

    public void redo() {
        goTo(history.redo(History.IN_MEMORY));
    }

    public List<String> snapshots() {
        return snapshots.names();
    }

    public void save(String name) {
        snapshots = snapshots.with(typed(name), history);
    }

    public void restore(String name) {
        goTo(snapshots.get(typed(name)));
    }

    public void forget(String name) {
        snapshots = snapshots.without(typed(name));
    }

    /** One tier above the last since the board changed. The top tier is repeated for nothing. */
    public Nudge hint() {
        if (latest == null || latest.tier() < TIERS) {
            int tier = latest == null ? 1 : latest.tier() + 1;
            Nudge nudge = new Nudge(tier, narrator.wordHint(record, assessor.advise(match().position()), tier));
            hints.add(new Tally.Taken(Integer.toString(hints.size() + 1), tier, false));
            latest = nudge;
            return nudge;
        }
        return latest;
    }

    public Optional<Nudge> latestHint() {
        return Optional.ofNullable(latest);
    }

    public JsonNode act(String act, JsonNode request) {
        Ruling ruling = match().act(act, Field.root(request));
        make(ruling.edit());
        ledger = ruling.ledger();
        latest = referee.hintsAddUp() ? latest : null;
        ending = switch (ruling.outcome()) {
            case PLAYING -> null;
            case WON -> Ending.SOLVED;
            case LOST -> Ending.OUT_OF_ATTEMPTS;
        };
        return ruling.reply();
    }

    public void giveUp() {
        ending = Ending.GAVE_UP;
    }

    public boolean isOver() {
        return ending != null;
    }

    /** The view of the finished game, with its score and debrief. */
    public JsonNode reckoning() {
        Tally tally = new Tally(
                Objects.requireNonNull(ending, "the answer waits for the end"),
                Duration.ofNanos(System.nanoTime() - began),
                hints);
        Match match = match();
        return match.view(true).setAll(match.debrief(tally));
    }

    private Match match() {
        return referee.resume(record, ledger, history.board());
    }

    private void make(Edit edit) {
        if (!edit.changes().isEmpty()) {
            goTo(history.make(edit, History.IN_MEMORY));
        }
    }

    private void goTo(History<History.Link> next) {
        history = next;
        latest = referee.hintsAddUp() ? latest : null;
    }

    private static Field typed(String name) {
        return new Field("name", TextNode.valueOf(name));
    }
}
