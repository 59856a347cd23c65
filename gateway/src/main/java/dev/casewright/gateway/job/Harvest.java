package dev.casewright.gateway.job;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Finding;
import dev.casewright.events.ShardRequested;
import dev.casewright.events.ShardTold;
import dev.casewright.gateway.library.Library;
import dev.casewright.input.Json;
import dev.casewright.messaging.UndeliverableException;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BiFunction;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Puts jobs' matches into the library in the order of their candidates, whatever order the shards come back in. It takes
 * one shard in each transaction, and each waits its turn among players' requests.
 */
@Singleton
public final class Harvest {
    private final Transactions transactions;
    private final Jobs jobs;
    private final OrderCheck check;

    Harvest(Transactions transactions, Jobs jobs, OrderCheck check) {
        this.transactions = transactions;
        this.jobs = jobs;
        this.check = check;
    }

    /** A repeat stores nothing, but does finish what a gateway that was killed between two transactions left undone. */
    public Uni<Void> receive(ShardTold told) {
        ShardRequested shard = told.request();
        int done = told.findings().size();
        if (done < 1 || done > shard.until() - shard.from()) {
            throw new UndeliverableException("A shard came back with no candidate, or with more than it was given.");
        }
        return advance(
                shard.jobId(),
                (session, job) -> Transactions.offTheEventLoop(() -> Json.text(told.findings()))
                        .chain(findings -> new StoredShards(session, job.id()).receive(shard.from(), done, findings))
                        .invoke(awaited -> {
                            if (awaited) {
                                job.hear(shard, done);
                            }
                        }));
    }

    private Uni<Void> advance(String jobId, BiFunction<Mutiny.Session, Job, Uni<?>> first) {
        return transactions
                .write(session -> Jobs.lock(session, jobId)
                        .chain(found -> found.filter(Job::isRunning)
                                .map(job -> first.apply(session, job).chain(() -> step(session, job)))
                                .orElse(Uni.createFrom().item(false))))
                .chain(more -> more
                        ? advance(jobId, (session, job) -> Uni.createFrom().voidItem())
                        : Uni.createFrom().voidItem());
    }

    /** Takes the next shard if it is back, and asks for more. Says whether another is ready to be taken. */
    private Uni<Boolean> step(Mutiny.Session session, Job job) {
        StoredShards shards = new StoredShards(session, job.id());
        return shards.held()
                .chain(held -> isReady(job, held)
                        ? shards.remove(held.get(0))
                                .chain(findings -> take(session, job, findings))
                                .replaceWith(held.subList(1, held.size()))
                        : Uni.createFrom().item(held))
                .call(held -> job.isRunning() ? jobs.dispatch(session, job, held) : Jobs.close(session, job))
                .map(held -> isReady(job, held));
    }

    private static boolean isReady(Job job, List<Shard> held) {
        return !held.isEmpty() && job.canTake(held.get(0));
    }

    private Uni<Void> take(Mutiny.Session session, Job job, String stored) {
        StoredMatches matches = new StoredMatches(session, job.id());
        int before = job.matched();
        return Transactions.offTheEventLoop(() -> List.of(Json.bind(Json.parse(stored), Finding[].class)))
                .chain(findings -> matches.among(ids(findings))
                        .map(repeats -> job.take(findings, repeats, check.filter(job.kind(), job.filter()))))
                .chain(kept -> Multi.createFrom()
                        .range(0, kept.size())
                        .call(i -> Library.add(session, kept.get(i))
                                .chain(() ->
                                        matches.add(before + i + 1, kept.get(i).id())))
                        .onItem()
                        .ignoreAsUni());
    }

    private static List<String> ids(List<Finding> findings) {
        return findings.stream()
                .flatMap(finding -> finding.matches().stream())
                .map(PuzzleRecord::id)
                .toList();
    }
}
