package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.gateway.library.Collections;
import dev.casewright.gateway.library.Library;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.hibernate.reactive.mutiny.Mutiny;

/** An editor's changes to a calendar. Each needs the calendar's lock. */
final class Planner {
    private static final int FURTHEST_DAYS = 3 * 366;
    private static final int LONGEST_TEXT = 200;

    private static final String MEMBERS = """
            select id, p.kind, p.grade, day
            from json_array_elements_text(cast(cast(? as text) as json)) with ordinality as member (id, position)
            join library_puzzle p using (id) left join daily on puzzle_id = id order by position""";

    private static final String PLACE = """
            insert into daily (kind, day, grade, self_filled, puzzle_id)
            select kind, date, grade, false, id
            from json_to_recordset(cast(cast(? as text) as json)) as placed (date date, puzzle text)
            join library_puzzle on id = puzzle
            on conflict (kind, day) do update set
                grade = excluded.grade, self_filled = false, puzzle_id = excluded.puzzle_id, revision = null,
                job_id = null, jobs_tried = 0, rests_until = null""";

    private Planner() {}

    /** Gives the calendar as it now is. A day to come that filled itself at another grade is emptied. */
    static Uni<Calendar> regrade(Mutiny.Session session, Calendar calendar, Field request) {
        Week week = calendar.week().with(request.allowOnly(List.of("weekdays")).get("weekdays"));
        String weekdays = Json.text(week.toJson());
        return Sql.of("update calendar set weekdays = ? where kind = ?", weekdays, calendar.kind())
                .update(session)
                .chain(() ->
                        Sql.of("""
                                delete from daily where kind = ? and day > ? and self_filled
                                    and grade <> cast(cast(? as text) as json) ->> to_char(day, 'FMday')""", calendar.kind(), calendar.today(), weekdays).update(session))
                .replaceWith(new Calendar(calendar.kind(), calendar.days(), calendar.today(), week));
    }

    static Uni<Timetable> schedule(Mutiny.Session session, Calendar calendar, Field request) {
        String collection = request.allowOnly(List.of("collection", "from"))
                .get("collection")
                .text(LONGEST_TEXT);
        Field from = request.get("from");
        LocalDate first = from.isPresent() ? changeable(calendar, from) : calendar.tomorrow();
        return freeDays(session, calendar, first)
                .chain(free -> Collections.members(session, collection)
                        .chain(ids -> Sql.of(MEMBERS, Json.text(ids)).objects(session))
                        .map(rows -> Timetable.draw(
                                calendar.kind(),
                                calendar.week(),
                                free,
                                rows.stream().map(Planner::member).toList())))
                .call(timetable -> place(session, timetable.toJson().required("scheduled")));
    }

    static Uni<Void> swap(Mutiny.Session session, Calendar calendar, LocalDate date, Field request) {
        Field puzzle = request.allowOnly(List.of("puzzle")).get("puzzle");
        String id = puzzle.text(LONGEST_TEXT);
        return Library.require(session, id)
                .invoke(current -> {
                    if (!current.kind().equals(calendar.kind())) {
                        throw puzzle.bad("its kind is " + current.kind() + ", not " + calendar.kind());
                    }
                })
                .chain(() -> Day.ofPuzzle(session, id))
                .invoke(its -> its.filter(day -> !day.date().equals(date)).ifPresent(day -> {
                    throw new Problem(409, "already-daily", puzzle.path(), "it is the daily of " + day.date());
                }))
                .chain(() -> place(
                        session,
                        Json.array()
                                .add(Json.object().put("date", date.toString()).put("puzzle", id))));
    }

    static Uni<Void> clear(Mutiny.Session session, Calendar calendar, LocalDate date) {
        return Sql.of("delete from daily where kind = ? and day = ?", calendar.kind(), date)
                .update(session)
                .replaceWithVoid();
    }

    /** Reads a day that an editor may change. */
    static LocalDate changeable(Calendar calendar, Field date) {
        LocalDate day = calendar.read(date);
        if (calendar.hasOpened(day)) {
            throw new Problem(
                    409,
                    "day-opened",
                    date.path(),
                    day + " has opened; the first day that can change is " + calendar.tomorrow());
        }
        if (day.isAfter(horizon(calendar))) {
            throw date.bad("the calendar reaches " + FURTHEST_DAYS + " days ahead, to " + horizon(calendar));
        }
        return day;
    }

    private static LocalDate horizon(Calendar calendar) {
        return calendar.today().plusDays(FURTHEST_DAYS);
    }

    private static Uni<List<LocalDate>> freeDays(Mutiny.Session session, Calendar calendar, LocalDate first) {
        return Day.between(session, calendar.kind(), first, horizon(calendar)).map(days -> {
            Set<LocalDate> taken = days.stream()
                    .filter(day -> !day.selfFilled())
                    .map(Day::date)
                    .collect(Collectors.toSet());
            return calendar.days().between(first, horizon(calendar)).stream()
                    .filter(date -> !taken.contains(date))
                    .toList();
        });
    }

    /** @param days each with a {@code date} and a {@code puzzle} */
    private static Uni<Void> place(Mutiny.Session session, JsonNode days) {
        return Sql.of(PLACE, Json.text(days)).update(session).replaceWithVoid();
    }

    private static Timetable.Member member(JsonNode row) {
        return new Timetable.Member(
                row.required("id").asText(),
                row.required("kind").asText(),
                row.required("grade").asText(),
                row.has("day") ? LocalDate.parse(row.required("day").asText()) : null);
    }
}
