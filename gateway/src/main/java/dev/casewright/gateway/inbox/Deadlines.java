package dev.casewright.gateway.inbox;

import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Hint;
import dev.casewright.gateway.hint.Hints;
import dev.casewright.gateway.job.Jobs;
import dev.casewright.gateway.opening.Openings;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Transactions;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Gives up on work that never comes back, and ends games whose time has run out. Every replica looks, and the row lock lets only one of them act. */
@Singleton
final class Deadlines {
    private static final int MOST_AT_ONCE = 500;

    private final Transactions transactions;
    private final Openings openings;
    private final Hints hints;
    private final Games games;
    private final Jobs jobs;
    private final Duration forGames;
    private final Duration forHints;

    Deadlines(
            Transactions transactions,
            Openings openings,
            Hints hints,
            Games games,
            Jobs jobs,
            @ConfigProperty(name = "casewright.deadline.game") Duration forGames,
            @ConfigProperty(name = "casewright.deadline.hint") Duration forHints) {
        this.transactions = transactions;
        this.openings = openings;
        this.hints = hints;
        this.games = games;
        this.jobs = jobs;
        this.forGames = forGames;
        this.forHints = forHints;
    }

    @Scheduled(every = "2s", delayed = "10s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> enforce() {
        return forEachOverdue(
                        "from Game where state = PREPARING and createdAt < :cutoff",
                        Game.class,
                        forGames,
                        game -> openings.fail(game.id(), "The puzzle was not ready in time. Ask for another game."))
                // Each sweep runs even if the one before it failed.
                .eventually(() -> forEachOverdue(
                        "from Hint where state = PENDING and createdAt < :cutoff",
                        Hint.class,
                        forHints,
                        hint -> hints.refund(hint.gameId(), hint.id(), "The hint was not ready in time. Ask again.")))
                .eventually(() -> forEachOverdue(
                        "from Game where state = PLAYING and deadline < :cutoff order by deadline",
                        Game.class,
                        Duration.ZERO,
                        game -> games.endIfOutOfTime(game.id())))
                .eventually(jobs::failOverdue)
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    private <T> Uni<Void> forEachOverdue(String query, Class<T> type, Duration allowed, Function<T, Uni<?>> giveUp) {
        return transactions
                .read(session -> session.createSelectionQuery(query, type)
                        .setParameter("cutoff", Instant.now().minus(allowed))
                        .setMaxResults(MOST_AT_ONCE)
                        .getResultList())
                .chain(overdue -> Multi.createFrom()
                        .iterable(overdue)
                        .onItem()
                        .transformToUni(row -> giveUp.apply(row).replaceWithVoid())
                        // One that can't be settled must not hold up the rest.
                        .collectFailures()
                        .concatenate()
                        .onItem()
                        .ignoreAsUni());
    }
}
