package dev.casewright.gateway.daily;

import dev.casewright.gateway.opening.Openings;
import dev.casewright.gateway.store.Sql;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Transactions;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The calendars' work that nobody asks for. Every replica does it, and rows' locks let only one of them act. */
@Singleton
final class Almanac {
    private static final String JOB_ENDED =
            "job_id is not null and not exists (select from job where id = job_id and state = 'RUNNING')";

    private static final String WAITED_ENOUGH = """
            select id from game join daily on daily.kind = game.kind and day = game.daily
            where state = 'PREPARING' and job_id is null limit 500""";

    private static final String UNSEAL = """
            update game set sealed = false where id in (
                select id from game join calendar using (kind) where sealed and daily < opened_through
                for update of game skip locked)""";

    private final Transactions transactions;
    private final Calendars calendars;
    private final Filler filler;
    private final DailyGames dailyGames;
    private final Openings openings;

    Almanac(Transactions transactions, Calendars calendars, Filler filler, DailyGames dailyGames, Openings openings) {
        this.transactions = transactions;
        this.calendars = calendars;
        this.filler = filler;
        this.dailyGames = dailyGames;
        this.openings = openings;
    }

    /** Opens today, sees that it and tomorrow have puzzles, and lets ended days' answers out. */
    @Scheduled(every = "{casewright.daily.look-ahead-every}", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> lookAhead() {
        return forEach(
                        calendars.kinds(),
                        kind -> transactions.write(session -> calendars
                                .lock(session, kind)
                                .call(calendar -> filler.demand(session, calendar, calendar.today()))
                                .call(calendar -> filler.demand(session, calendar, calendar.tomorrow()))))
                .eventually(() -> transactions.write(Sql.of(UNSEAL)::update))
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    /** Gives days what their jobs found, and settles the games that waited for it. */
    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> gather() {
        return transactions
                .read(session -> Day.where(session, Sql.of(JOB_ENDED)))
                .chain(days -> forEach(days, this::collect))
                .eventually(() -> transactions
                        .read(session -> Sql.of(WAITED_ENOUGH).list(session, String.class))
                        .chain(games -> forEach(games, this::settle)))
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    /** An editor or another replica may have dealt with the day since it was seen. */
    private Uni<Void> collect(Day seen) {
        return transactions.write(session -> calendars
                .lock(session, seen.kind())
                .chain(() -> Day.on(session, seen.kind(), seen.date()))
                .chain(now -> now.equals(Optional.of(seen))
                        ? filler.collect(session, seen)
                        : Uni.createFrom().voidItem()));
    }

    private Uni<Void> settle(String gameId) {
        return openings.whilePreparing(gameId, dailyGames::settle);
    }

    /** One that fails must not hold up the rest. */
    private static <T> Uni<Void> forEach(List<T> all, Function<T, Uni<?>> work) {
        return Multi.createFrom()
                .iterable(all)
                .onItem()
                .transformToUni(each -> work.apply(each).replaceWithVoid())
                .collectFailures()
                .concatenate()
                .onItem()
                .ignoreAsUni();
    }
}
