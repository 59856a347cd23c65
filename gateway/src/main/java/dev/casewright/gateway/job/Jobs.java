package dev.casewright.gateway.job;

import com.fasterxml.jackson.databind.node.IntNode;
import dev.casewright.events.ShardRequested;
import dev.casewright.gateway.game.Watchers;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import dev.casewright.outbox.Transactions;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.LockMode;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** Starts mining jobs, keeps their windows full, and ends them. {@link Harvest} takes in what they find. */
@Startup
@Singleton
public final class Jobs {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");
    private static final int MOST_OF_A_SETTING = 1000;

    private final Transactions transactions;
    private final OrderCheck check;
    private final int mostRunning;
    private final int window;
    private final Duration patience;

    Jobs(
            Transactions transactions,
            OrderCheck check,
            @ConfigProperty(name = "casewright.limit.jobs") int mostRunning,
            @ConfigProperty(name = "casewright.job-window") int window,
            @ConfigProperty(name = "casewright.deadline.job") Duration patience) {
        this.transactions = transactions;
        this.check = check;
        this.mostRunning = setting("CASEWRIGHT_LIMIT_JOBS", mostRunning);
        this.window = setting("CASEWRIGHT_JOB_WINDOW", window);
        this.patience = patience;
    }

    /**
     * Starts a job of the gateway's own, and gives its id. It is not listed, and no number of editors' jobs keeps it out.
     * A bad order fails with {@code BadInputException}.
     */
    public Uni<String> start(Mutiny.Session session, JobOrder order) {
        return admitted(order)
                .chain(sound -> launch(session, new Job(sound, false)))
                .map(Job::id);
    }

    /** For the dead letter of a shard, whose key may be any text. */
    public Uni<Void> failShard(String key, String reason) {
        return fail(ShardRequested.jobOf(key), reason);
    }

    /** Fails the jobs that no shard has come back to for too long. */
    public Uni<Void> failOverdue() {
        return transactions
                .read(session -> session.createSelectionQuery(
                                "select id from Job where state = RUNNING and heardAt < :cutoff", String.class)
                        .setParameter("cutoff", Instant.now().minus(patience))
                        .getResultList())
                .onItem()
                .transformToMulti(ids -> Multi.createFrom().iterable(ids))
                .call(id -> fail(id, "No work came back for " + patience.toSeconds() + " seconds."))
                .onItem()
                .ignoreAsUni();
    }

    Uni<Job> startForEditor(Mutiny.Session session, JobOrder order) {
        return admitted(order).call(() -> requireRoom(session)).chain(sound -> launch(session, new Job(sound, true)));
    }

    /** A job that has ended stays as it is. */
    static Uni<Job> cancel(Mutiny.Session session, String id) {
        return lock(session, id)
                .map(found -> found.orElseThrow(() -> unknown(id)))
                .call(job -> stop(session, job, JobState.CANCELLED, null));
    }

    static Uni<Job> find(Mutiny.Session session, String id) {
        return find(session, id, LockMode.NONE).map(found -> found.orElseThrow(() -> unknown(id)));
    }

    static Uni<Optional<Job>> lock(Mutiny.Session session, String id) {
        return find(session, id, LockMode.PESSIMISTIC_WRITE);
    }

    /** Editors' jobs share one window, so that a new job waits no longer behind four of them than behind one. */
    Uni<Void> dispatch(Mutiny.Session session, Job job, List<Shard> held) {
        return running(session)
                .map(jobs -> Math.max(1, window / Math.max(1, jobs.intValue())))
                .chain(share -> new StoredShards(session, job.id()).send(job.requests(held, share)));
    }

    /** Clears up after a job that has just ended. */
    static Uni<Void> close(Mutiny.Session session, Job job) {
        Watchers.wake(job.id());
        return new StoredShards(session, job.id()).clear();
    }

    private static Uni<Optional<Job>> find(Mutiny.Session session, String id, LockMode lock) {
        return ID.matcher(id).matches()
                ? session.find(Job.class, id, lock).map(Optional::ofNullable)
                : Uni.createFrom().item(Optional.empty());
    }

    private Uni<JobOrder> admitted(JobOrder order) {
        return Transactions.offTheEventLoop(() -> check.admit(order));
    }

    private Uni<Job> launch(Mutiny.Session session, Job job) {
        return session.persist(job)
                .chain(session::flush)
                .chain(() -> dispatch(session, job, List.of()))
                .replaceWith(job);
    }

    private Uni<Void> fail(String id, String reason) {
        return transactions.write(session -> lock(session, id)
                .chain(found -> found.map(job -> stop(session, job, JobState.FAILED, reason))
                        .orElse(Uni.createFrom().voidItem())));
    }

    private static Uni<Void> stop(Mutiny.Session session, Job job, JobState state, @Nullable String reason) {
        if (!job.isRunning()) {
            return Uni.createFrom().voidItem();
        }
        job.end(state, reason);
        return close(session, job);
    }

    private Uni<Long> requireRoom(Mutiny.Session session) {
        return Sql.lock(session, "job").chain(() -> running(session)).invoke(jobs -> {
            if (jobs >= mostRunning) {
                throw new Problem(
                        429,
                        "too-many-jobs",
                        "The limit of running jobs is " + mostRunning + ". Wait for one, or cancel one.");
            }
        });
    }

    private static Uni<Long> running(Mutiny.Session session) {
        return session.createSelectionQuery("select count(*) from Job where state = RUNNING and byEditor", Long.class)
                .getSingleResult();
    }

    private static Problem unknown(String id) {
        return new Problem(404, "no-job", "There is no job " + Names.quote(id) + ".");
    }

    private static int setting(String name, int value) {
        return new Field(name, IntNode.valueOf(value)).integer(1, MOST_OF_A_SETTING);
    }
}
