package dev.casewright.gateway.job;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.Filter;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Finding;
import dev.casewright.events.ShardRequested;
import dev.casewright.input.Json;
import dev.casewright.kinds.Haul;
import dev.casewright.kinds.Misses;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A search through a seed's candidates. Its figures count only the unbroken run of candidates from the first. */
@Entity
class Job {
    /** The gateway stores a shard's matches in one transaction. */
    private static final int MOST_MATCHES_IN_A_SHARD = 10;

    private static final int LONGEST_STRIDE = 512;

    @Id
    private String id;

    @Column(insertable = false, updatable = false)
    private long number;

    private String kind;
    private String options;
    private String filter;
    private String seed;
    private long candidates;
    private int maxMatches;

    /** The gateway's own jobs find puzzles to play, so they take each candidate's pick and not its first draft. */
    private boolean byEditor;

    @Enumerated(EnumType.STRING)
    private JobState state;

    private @Nullable String reason;
    private long examined;
    private int matched;
    private int rejected;
    private String misses;

    /** Kept in words, so that an old job can be shown whatever has become of its kind's tags and stats. */
    private @Nullable String worst;

    /** How many candidates the next shard is given. It follows what the workers get through in one go. */
    private int stride;

    private Instant createdAt;

    @SuppressWarnings("UnusedVariable") // Queries read it.
    private Instant heardAt;

    private @Nullable Instant endedAt;

    Job() {}

    Job(JobOrder order, boolean byEditor) {
        this.id = UUID.randomUUID().toString();
        this.kind = order.kind();
        this.options = Json.text(order.options());
        this.filter = order.filter();
        this.seed = Objects.requireNonNullElse(order.seed(), UUID.randomUUID().toString());
        this.candidates = Haul.candidates(order.count(), order.max());
        this.maxMatches = Objects.requireNonNullElse(order.max(), JobOrder.MOST_MATCHES);
        this.byEditor = byEditor;
        this.state = JobState.RUNNING;
        this.misses = Json.text(Misses.NONE);
        this.stride = 1;
        this.createdAt = now();
        this.heardAt = createdAt;
    }

    String id() {
        return id;
    }

    long number() {
        return number;
    }

    String kind() {
        return kind;
    }

    String filter() {
        return filter;
    }

    boolean isRunning() {
        return state == JobState.RUNNING;
    }

    int matched() {
        return matched;
    }

    /** Whether this shard is back and has no candidate before it that is still awaited. */
    boolean canTake(Shard shard) {
        return isRunning() && shard.back() && shard.from() == examined;
    }

    /** The shards to send now, given those that are out or waiting. */
    List<ShardRequested> requests(List<Shard> held, int window) {
        // A job that its first candidate may satisfy is not given a whole window.
        int width = (int) Math.min(window, examined + 1);
        int wanted = Math.min(maxMatches - matched, MOST_MATCHES_IN_A_SHARD);
        return new Window(width, stride)
                .fill(examined, candidates, held).stream()
                        .map(shard -> new ShardRequested(
                                id,
                                kind,
                                Json.parse(options),
                                filter,
                                seed,
                                shard.from(),
                                shard.until(),
                                wanted,
                                !byEditor))
                        .toList();
    }

    /** Notes that a shard came back with so many candidates done. */
    void hear(ShardRequested shard, int done) {
        heardAt = now();
        stride = shard.from() + done < shard.until() ? done : Math.max(stride, Math.min(2 * done, LONGEST_STRIDE));
    }

    /**
     * Takes the findings of the next candidates, and returns the matches to keep.
     *
     * @param repeats which of their ids the job has already
     */
    List<PuzzleRecord> take(List<Finding> findings, List<String> repeats, Filter parsed) {
        Haul haul = new Haul(maxMatches - matched + repeats.size(), repeats);
        Misses sum = Json.bind(Json.parse(misses), Misses.class);
        List<PuzzleRecord> kept = new ArrayList<>();
        for (Finding finding : findings) {
            if (haul.isFull()) {
                break;
            }
            for (PuzzleRecord match : finding.matches()) {
                if (haul.offer(match.id())) {
                    kept.add(match);
                }
            }
            sum = sum.plus(new Misses(finding.drafts(), finding.failures()));
            rejected += finding.rejected();
            examined++;
        }
        matched += kept.size();
        misses = Json.text(sum);
        worst = sum.worst(parsed).map(Json::text).orElse(null);
        if (haul.isFull() || examined == candidates) {
            end(JobState.DONE, null);
        }
        return kept;
    }

    void end(JobState last, @Nullable String why) {
        state = last;
        reason = why;
        endedAt = now();
    }

    ObjectNode view() {
        ObjectNode view =
                Json.object().put("id", id).put("state", state.label()).put("kind", kind);
        view.set("options", Json.parse(options));
        view.put("filter", filter)
                .put("seed", seed)
                .put("count", candidates)
                .put("max", maxMatches)
                .put("examined", examined)
                .put("matched", matched)
                .put("rejected", rejected)
                .put("createdAt", createdAt.toString());
        if (endedAt != null) {
            view.put("endedAt", endedAt.toString());
        }
        if (reason != null) {
            view.put("reason", reason);
        }
        return worst == null ? view : view.set("failedMost", Json.parse(worst));
    }

    private static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.MILLIS);
    }
}
