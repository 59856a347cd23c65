package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.store.Sql;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Says what day it is. A day opens by a write to its calendar's row, before anyone is shown its puzzle, and editors hold
 * that row's lock. So a swap either commits before the day's first game or is refused.
 */
@Startup
@Singleton
final class Calendars {
    private final Roles<Curator> curators = Roles.load(Curator.class);
    private final Days days;

    Calendars(DailySettings settings) {
        this.days = settings.days();
    }

    List<String> kinds() {
        return curators.all().stream().map(Curator::kind).toList();
    }

    String kindNamed(Field kind) {
        return curators.named(kind).kind();
    }

    /** It takes the lock only when a day has just begun. Call it in a transaction. */
    Uni<Calendar> current(Mutiny.Session session, String kind) {
        return row(session, kind)
                .chain(row -> row.filter(found -> !days.at(Instant.now()).isAfter(openedThrough(found)))
                        .map(found -> Uni.createFrom().item(calendar(kind, found)))
                        .orElseGet(() -> lock(session, kind)));
    }

    /** No day opens until the transaction ends. */
    Uni<Calendar> lock(Mutiny.Session session, String kind) {
        return Sql.of("""
                        insert into calendar (kind, opened_through) values (?, ?) on conflict (kind)
                        do update set opened_through = greatest(calendar.opened_through, excluded.opened_through)""", kind, days.at(Instant.now()))
                .update(session)
                .chain(() -> row(session, kind))
                .map(row -> calendar(kind, row.orElseThrow()));
    }

    /** For whoever holds a game's lock, and so must not wait for the calendar's. */
    Uni<Boolean> hasEnded(Mutiny.Session session, String kind, LocalDate day) {
        return row(session, kind)
                .map(row -> days.today(Instant.now(), openedThrough(row.orElseThrow()))
                        .isAfter(day));
    }

    private Calendar calendar(String kind, JsonNode row) {
        Week week = Week.stored(
                curators.of(kind).grades(), Json.parse(row.required("weekdays").asText()));
        return new Calendar(kind, days, openedThrough(row), week);
    }

    private static Uni<Optional<ObjectNode>> row(Mutiny.Session session, String kind) {
        return Sql.of("select weekdays, opened_through from calendar where kind = ?", kind)
                .objects(session)
                .map(rows -> rows.stream().findFirst());
    }

    private static LocalDate openedThrough(JsonNode row) {
        return LocalDate.parse(row.required("opened_through").asText());
    }
}
