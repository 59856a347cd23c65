package dev.casewright.gateway.job;

import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** One job's rows of {@code job_match}. */
record StoredMatches(Mutiny.Session session, String jobId) {
    /** Ids in order, from the position after the one given. */
    Uni<List<String>> after(long position, int limit) {
        return Sql.of(
                        "select puzzle_id from job_match where job_id = ? and position > ? order by position limit ?",
                        jobId,
                        position,
                        limit)
                .list(session, String.class);
    }

    /** Those of the ids that the job has already. */
    Uni<List<String>> among(List<String> ids) {
        if (ids.isEmpty()) {
            return Uni.createFrom().item(List.of());
        }
        return Sql.of("""
                select puzzle_id from job_match
                where job_id = ? and puzzle_id in (select json_array_elements_text(cast(cast(? as text) as json)))
                """, jobId, Json.text(ids)).list(session, String.class);
    }

    Uni<Integer> add(int position, String puzzleId) {
        return Sql.of("insert into job_match (job_id, position, puzzle_id) values (?, ?, ?)", jobId, position, puzzleId)
                .update(session);
    }
}
