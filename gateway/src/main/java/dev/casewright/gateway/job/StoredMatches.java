package dev.casewright.gateway.job;

import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** One job's rows of {@code job_match}. */
record StoredMatches(Mutiny.Session session, String jobId) {
    /** Ids in order, from the position after the one given. */
    Uni<List<String>> after(long position, int limit) {
        return session.createNativeQuery(
                        "select puzzle_id from job_match where job_id = ?1 and position > ?2 order by position limit ?3",
                        String.class)
                .setParameter(1, jobId)
                .setParameter(2, position)
                .setParameter(3, limit)
                .getResultList();
    }

    /** Those of the ids that the job has already. */
    Uni<List<String>> among(List<String> ids) {
        if (ids.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return session.createNativeQuery("""
                        select puzzle_id from job_match
                        where job_id = ?1 and puzzle_id in (select json_array_elements_text(cast(cast(?2 as text) as json)))
                        """, String.class)
                .setParameter(1, jobId)
                .setParameter(2, Json.text(ids))
                .getResultList();
    }

    Uni<Integer> add(int position, String puzzleId) {
        return session.createNativeQuery("insert into job_match (job_id, position, puzzle_id) values (?1, ?2, ?3)")
                .setParameter(1, jobId)
                .setParameter(2, position)
                .setParameter(3, puzzleId)
                .executeUpdate();
    }
}
