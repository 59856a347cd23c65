package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.library.Entries;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.hibernate.reactive.mutiny.Mutiny;
import org.jspecify.annotations.Nullable;

/** A calendar as editors see it. */
final class CalendarPages {
    private static final int USUAL_DAYS = 28;
    private static final int MOST_DAYS = 366;

    private CalendarPages() {}

    static Uni<ObjectNode> stretch(
            Mutiny.Session session, Calendar calendar, Optional<Field> from, Optional<Field> to) {
        LocalDate first = from.map(calendar::read).orElse(calendar.today());
        LocalDate last = to.map(calendar::read).orElse(first.plusDays(USUAL_DAYS - 1));
        if (last.isBefore(first) || !last.isBefore(first.plusDays(MOST_DAYS))) {
            throw new BadInputException(
                    "to", "must be from " + first + " to " + first.plusDays(MOST_DAYS - 1) + ", not " + last);
        }
        ObjectNode page = calendar.summary().put("today", calendar.today().toString());
        page.set("weekdays", calendar.week().toJson());
        return days(session, calendar, first, last)
                .map(days -> page.set("days", Json.array().addAll(days)));
    }

    static Uni<ObjectNode> day(Mutiny.Session session, Calendar calendar, LocalDate date) {
        return days(session, calendar, date, date).map(days -> days.get(0));
    }

    private static Uni<List<ObjectNode>> days(
            Mutiny.Session session, Calendar calendar, LocalDate first, LocalDate last) {
        return Day.between(session, calendar.kind(), first, last).chain(stored -> {
            Map<LocalDate, Day> byDate = stored.stream().collect(Collectors.toMap(Day::date, day -> day));
            List<String> ids = stored.stream()
                    .flatMap(day -> Optional.ofNullable(day.puzzleId()).stream())
                    .toList();
            return Entries.of(session, ids)
                    .map(entries -> calendar.days().between(first, last).stream()
                            .map(date -> view(calendar, date, byDate.get(date), entries))
                            .toList());
        });
    }

    private static ObjectNode view(
            Calendar calendar, LocalDate date, @Nullable Day day, Map<String, ObjectNode> entries) {
        ObjectNode view = Json.object()
                .put("date", date.toString())
                .put("grade", day == null ? calendar.week().gradeOn(date) : day.grade())
                .put("opened", calendar.hasOpened(date))
                .put("selfFilled", day != null && day.selfFilled());
        return day == null || day.puzzleId() == null ? view : view.set("entry", entries.get(day.puzzleId()));
    }
}
