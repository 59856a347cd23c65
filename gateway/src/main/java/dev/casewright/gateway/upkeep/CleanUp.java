package dev.casewright.gateway.upkeep;

import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Retention;
import dev.casewright.outbox.Transactions;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.config.Config;

/** Deletes old games, and the events of games long over. Every replica does, passing over rows that are locked. */
@Startup
@Singleton
final class CleanUp {
    private static final int GAMES_AT_ONCE = 100;

    /**
     * A game's other rows go by cascade. Its puzzle goes too, if it was made for it, and so has its id, and no other game
     * plays it. A library puzzle never has a game's id.
     */
    private static final String DELETE_GAMES = """
            with gone as (
                delete from game where id in (
                    select id from game
                    where %s and created_at < now() - make_interval(hours => ?1)
                        and touched_at < now() - make_interval(hours => ?1)
                    limit ?2 for update skip locked)
                returning id),
            unplayed as (
                select id from gone
                where not exists (select from game where puzzle_id = gone.id and game.id <> gone.id)),
            tellings as (delete from narration where puzzle_id in (select id from unplayed)),
            puzzles as (delete from certified_puzzle where id in (select id from unplayed))
            select count(*) from gone
            """;

    /** The last event stays: it tells a stream how the game ended, and that nothing follows. */
    private static final String TRIM_LOGS = """
            with trimmed as (
                update game set log_trimmed = true where id in (
                    select id from game
                    where %s and not log_trimmed and ended_at < now() - make_interval(hours => ?1)
                    limit ?2 for update skip locked)
                returning id, last_event),
            entries as (delete from log_entry using trimmed where game_id = trimmed.id and number < last_event)
            select count(*) from trimmed
            """;

    private final Transactions transactions;
    private final List<Sweep> sweeps = new ArrayList<>();

    CleanUp(Transactions transactions, Config config, MeterRegistry registry) {
        this.transactions = transactions;
        plan("games", DELETE_GAMES, config, registry);
        plan("events", TRIM_LOGS, config, registry);
    }

    @Scheduled(every = "{casewright.clean-up.every}", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> run() {
        return Multi.createFrom()
                .iterable(sweeps)
                .call(this::exhaust)
                .onItem()
                .ignoreAsUni()
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    private void plan(String rows, String sql, Config config, MeterRegistry registry) {
        Counter games = registry.counter("casewright.cleaned.games", "deleted", rows);
        for (Holding holding : Holding.values()) {
            Retention.of(config, holding.setting(rows))
                    .ifPresent(kept -> sweeps.add(new Sweep(sql.formatted(holding.condition()), kept, games)));
        }
    }

    /** In short transactions, so that a great many old games hold no lock for long. */
    private Uni<Void> exhaust(Sweep sweep) {
        return Multi.createBy()
                .repeating()
                .uni(() -> transactions.write(session -> session.createNativeQuery(sweep.sql(), Long.class)
                        .setParameter(1, (int) sweep.kept().toHours())
                        .setParameter(2, GAMES_AT_ONCE)
                        .getSingleResult()))
                .whilst(done -> done == GAMES_AT_ONCE)
                .invoke(done -> sweep.games().increment(done.doubleValue()))
                .onItem()
                .ignoreAsUni();
    }

    private record Sweep(String sql, Duration kept, Counter games) {}
}
