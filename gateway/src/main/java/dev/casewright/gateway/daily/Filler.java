package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.gateway.job.JobOrder;
import dev.casewright.gateway.job.Jobs;
import dev.casewright.gateway.store.Sql;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jboss.logging.Logger;

/** Gives an empty day a puzzle, by a job for one match. Whoever writes the day's row starts the job, so only one does. */
@Singleton
final class Filler {
    private static final int CANDIDATES = 1000;
    private static final int JOBS_IN_A_ROW = 3;

    /** A seed can draw logic that the library had already, which is of no use if anyone may know it. */
    private static final String FRESH_MATCH = """
            select id from job_match join library_puzzle on id = job_match.puzzle_id
            where job_id = ? and not released
                and not exists (select from daily where daily.puzzle_id = id)
                and not exists (select from play where play.puzzle_id = id)""";

    private static final Logger LOG = Logger.getLogger(Filler.class);

    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Jobs jobs;

    Filler(Jobs jobs) {
        this.jobs = jobs;
    }

    /** The day, which is being filled if it was empty, unless it is resting after failures. */
    Uni<Day> demand(Mutiny.Session session, Calendar calendar, LocalDate date) {
        return Day.on(session, calendar.kind(), date)
                .chain(found -> found.filter(day -> day.puzzleId() != null || day.jobId() != null)
                        .map(day -> Uni.createFrom().item(day))
                        .orElseGet(() -> claim(session, calendar, date)));
    }

    /** Takes the match of a job that has ended, or tries again. Call it with the calendar's lock. */
    Uni<Void> collect(Mutiny.Session session, Day day) {
        return Sql.of(FRESH_MATCH, Objects.requireNonNull(day.jobId()))
                .first(session, String.class)
                .chain(match -> {
                    if (match.isPresent()) {
                        return day.set(session, "puzzle_id = ?, job_id = null", match.get());
                    }
                    if (day.jobsTried() < JOBS_IN_A_ROW) {
                        return startJob(session, day);
                    }
                    LOG.warnf(
                            "No %s puzzle was found for %s. Job %s may say why.", day.kind(), day.date(), day.jobId());
                    return day.set(
                            session, "job_id = null, jobs_tried = 0, rests_until = now() + interval '10 minutes'");
                });
    }

    private Uni<Day> claim(Mutiny.Session session, Calendar calendar, LocalDate date) {
        String kind = calendar.kind();
        return Sql.of("""
                        insert into daily (kind, day, grade, self_filled) values (?, ?, ?, true) on conflict (kind, day)
                        do update set grade = excluded.grade, rests_until = null where daily.rests_until < now()""", kind, date, calendar.week().gradeOn(date))
                .update(session)
                .call(claimed -> claimed == 0
                        ? Uni.createFrom().voidItem()
                        : Day.on(session, kind, date).chain(day -> startJob(session, day.orElseThrow())))
                .chain(() -> Day.on(session, kind, date))
                .map(Optional::orElseThrow);
    }

    /** The job draws a secret seed. One made from the date would give everyone the answer. */
    private Uni<Void> startJob(Mutiny.Session session, Day day) {
        JsonNode options = curators.of(day.kind()).optionsFor(day.grade());
        return jobs.start(session, new JobOrder(day.kind(), options, "", null, CANDIDATES, 1))
                .chain(job -> day.set(session, "job_id = ?, jobs_tried = jobs_tried + 1", job));
    }
}
