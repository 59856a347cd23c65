package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.store.Sql;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/**
 * A day that has a puzzle, or is getting one.
 *
 * @param jobId of the job that is filling it; with neither job nor puzzle, filling has failed for now
 */
record Day(
        String kind,
        LocalDate date,
        String grade,
        boolean selfFilled,
        @Nullable String puzzleId,
        @Nullable String jobId,
        int jobsTried) {
    static Uni<Optional<Day>> on(Mutiny.Session session, String kind, LocalDate date) {
        return between(session, kind, date, date).map(days -> days.stream().findFirst());
    }

    static Uni<List<Day>> between(Mutiny.Session session, String kind, LocalDate first, LocalDate last) {
        return where(session, Sql.of("kind = ? and day between ? and ?", kind, first, last));
    }

    static Uni<Optional<Day>> ofPuzzle(Mutiny.Session session, String puzzleId) {
        return where(session, Sql.of("puzzle_id = ?", puzzleId))
                .map(days -> days.stream().findFirst());
    }

    static Uni<List<Day>> where(Mutiny.Session session, Sql condition) {
        return Sql.of("select * from daily where")
                .then(condition)
                .objects(session)
                .map(rows -> rows.stream().map(Day::read).toList());
    }

    /** The first to ask fixes the telling for everyone, so a later retelling doesn't reach an opened day. */
    Uni<Revision> telling(Mutiny.Session session) {
        String id = Objects.requireNonNull(puzzleId);
        return Sql.of("""
                        update daily set revision = (select revision from library_puzzle where id = puzzle_id)
                        where puzzle_id = ? and revision is null""", id)
                .update(session)
                .chain(() -> Sql.of("select revision from daily where puzzle_id = ?", id)
                        .first(session, Integer.class))
                .map(revision -> new Revision(id, revision.orElseThrow()));
    }

    /** Sets columns of this day's row. */
    Uni<Void> set(Mutiny.Session session, String assignments, Object... values) {
        return Sql.of("update daily set " + assignments, values)
                .then("where kind = ? and day = ?", kind, date)
                .update(session)
                .replaceWithVoid();
    }

    private static Day read(JsonNode row) {
        return new Day(
                row.required("kind").asText(),
                LocalDate.parse(row.required("day").asText()),
                row.required("grade").asText(),
                row.required("self_filled").asBoolean(),
                row.path("puzzle_id").textValue(),
                row.path("job_id").textValue(),
                row.required("jobs_tried").asInt());
    }
}
