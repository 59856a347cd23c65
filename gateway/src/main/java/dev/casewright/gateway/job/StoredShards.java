package dev.casewright.gateway.job;

import dev.casewright.events.Event;
import dev.casewright.events.ShardRequested;
import dev.casewright.gateway.store.Sql;
import dev.casewright.outbox.Outbox;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** One job's rows of {@code job_shard}. The caller holds the job's lock. */
record StoredShards(Mutiny.Session session, String jobId) {
    /** In order. */
    Uni<List<Shard>> held() {
        return session.createNativeQuery("""
                        select from_candidate, until_candidate, findings is not null as back
                        from job_shard where job_id = ?1 order by from_candidate
                        """, Object[].class)
                .setParameter(1, jobId)
                .getResultList()
                .map(rows -> rows.stream()
                        .map(row -> new Shard((Long) row[0], (Long) row[1], (Boolean) row[2]))
                        .toList());
    }

    Uni<Void> send(List<ShardRequested> requests) {
        return Multi.createFrom()
                .iterable(requests)
                .call(request -> Sql.of(
                                "insert into job_shard (job_id, from_candidate, until_candidate) values (?, ?, ?)",
                                jobId,
                                request.from(),
                                request.until())
                        .update(session))
                .onItem()
                .ignoreAsUni()
                .chain(() -> Outbox.addAll(session, List.<Event>copyOf(requests)));
    }

    /** Shrinks a shard to the candidates that came back. False for one that is not awaited, such as a repeat. */
    Uni<Boolean> receive(long from, int done, String findings) {
        return Sql.of("""
                        update job_shard set until_candidate = ?, findings = ?
                        where job_id = ? and from_candidate = ? and findings is null
                        """, from + done, findings, jobId, from).update(session).map(rows -> rows > 0);
    }

    /** Deletes a shard that is back, and gives its findings. */
    Uni<String> remove(Shard shard) {
        return session.createNativeQuery("""
                        with gone as (delete from job_shard where job_id = ?1 and from_candidate = ?2 returning findings)
                        select findings from gone
                        """, String.class)
                .setParameter(1, jobId)
                .setParameter(2, shard.from())
                .getSingleResult();
    }

    Uni<Void> clear() {
        return Sql.of("delete from job_shard where job_id = ?", jobId)
                .update(session)
                .replaceWithVoid();
    }
}
