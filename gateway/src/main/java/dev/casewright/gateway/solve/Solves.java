package dev.casewright.gateway.solve;

import dev.casewright.events.PackedJson;
import dev.casewright.events.SolveAnswered;
import dev.casewright.events.SolveRequested;
import dev.casewright.gateway.game.Watchers;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Outbox;
import dev.casewright.outbox.Transactions;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.reactive.mutiny.Mutiny;

/** Puts questions to the solver. Whichever replica hears an answer stores it, and wakes the one that asked. */
@Singleton
public final class Solves {
    private static final int MOST_PENDING = 32;

    /** Long enough for the asker's last look, even if replicas' clocks differ. */
    private static final Duration KEPT_PAST_EXPIRY = Duration.ofMinutes(1);

    private final Transactions transactions;
    private final Watchers watchers;
    private final Duration patience;

    Solves(
            Transactions transactions,
            Watchers watchers,
            @ConfigProperty(name = "casewright.deadline.solve") Duration patience) {
        this.transactions = transactions;
        this.watchers = watchers;
        this.patience = patience;
    }

    public Uni<Void> answer(SolveAnswered answer) {
        PackedJson report = answer.report();
        return report == null
                ? settle(answer.solveId(), Solve.State.TOO_LARGE, "")
                : settle(answer.solveId(), Solve.State.ANSWERED, report.gzip());
    }

    public Uni<Void> fail(String solveId, String safeReason) {
        return settle(solveId, Solve.State.FAILED, safeReason);
    }

    Uni<PackedJson> ask(String kind, PackedJson question, boolean withSteps) {
        Solve solve = new Solve(Instant.now().plus(patience));
        SolveRequested request = new SolveRequested(
                solve.id(), kind, question, withSteps, solve.expiresAt().toEpochMilli());
        return transactions
                .write(session -> requireRoom(session)
                        .chain(() -> session.persist(solve))
                        .chain(() -> Outbox.add(session, request)))
                .chain(() -> watchers.until(
                        solve.id(),
                        Duration.between(Instant.now(), solve.expiresAt()),
                        session -> session.find(Solve.class, solve.id()).replaceIfNullWith(solve),
                        (Solve seen) -> !seen.isPending()))
                .map(Solve::report);
    }

    @Scheduled(every = "30s", delayed = "30s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> forgetOldAnswers() {
        return transactions
                .write(session -> session.createMutationQuery("delete from Solve where expiresAt < :cutoff")
                        .setParameter("cutoff", Instant.now().minus(KEPT_PAST_EXPIRY))
                        .executeUpdate())
                .replaceWithVoid()
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    private static Uni<Long> requireRoom(Mutiny.Session session) {
        return Sql.lock(session, "solve")
                .chain(() -> session.createSelectionQuery(
                                "select count(*) from Solve where state = :pending and expiresAt > :now", Long.class)
                        .setParameter("pending", Solve.State.PENDING)
                        .setParameter("now", Instant.now())
                        .getSingleResult())
                .invoke(pending -> {
                    if (pending >= MOST_PENDING) {
                        throw new Problem(
                                429, "too-many-solves", MOST_PENDING + " puzzles are already waiting for the solver.");
                    }
                });
    }

    private Uni<Void> settle(String id, Solve.State state, String outcome) {
        return transactions.writeUrgently(session -> session.createMutationQuery(
                        "update Solve set state = :state, outcome = :outcome where id = :id and state = :pending")
                .setParameter("state", state)
                .setParameter("outcome", outcome)
                .setParameter("id", id)
                .setParameter("pending", Solve.State.PENDING)
                .executeUpdate()
                .invoke(() -> Watchers.wake(id))
                .replaceWithVoid());
    }
}
