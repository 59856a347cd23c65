package dev.casewright.hint;

import dev.casewright.events.BoardAssessed;
import dev.casewright.events.GameFinished;
import dev.casewright.events.GameStarted;
import dev.casewright.events.HintOffered;
import dev.casewright.hinting.Coach;
import dev.casewright.hinting.Offer;
import dev.casewright.hinting.Watch;
import dev.casewright.input.Json;
import dev.casewright.outbox.Outbox;
import dev.casewright.outbox.Transactions;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.hibernate.LockMode;
import org.hibernate.reactive.mutiny.Mutiny;

/** Changes a game's watch under its row lock, and emits the offer in the same transaction. */
@Startup
@Singleton
final class Watches {
    private static final int TIMERS_AT_ONCE = 100;

    /** A timer waits at least this long, so that the next of a backlog of old moves gets there first. */
    private static final long GRACE_MILLIS = 2000;

    private final Coach coach = new Coach(HintService.rulebook());
    private final Transactions transactions;

    Watches(Transactions transactions) {
        this.transactions = transactions;
    }

    Uni<Void> start(GameStarted game) {
        Watch.Mode mode = new Watch.Mode(game.redHerrings(), game.ranked());
        return advance(game.gameId(), watch -> coach.started(watch, mode, game.atMillis()));
    }

    Uni<Void> sample(List<BoardAssessed> boards) {
        List<String> gameIds =
                boards.stream().map(BoardAssessed::gameId).distinct().toList();
        return transactions.write(session -> lockAll(session, gameIds)
                .chain(rows -> Multi.createFrom()
                        .iterable(boards)
                        .call(board -> {
                            WatchedGame known = rows.get(board.gameId());
                            return (known == null
                                            ? lock(session, board.gameId())
                                            : Uni.createFrom().item(known))
                                    .chain(row -> advance(session, row, watch -> sampled(watch, board)));
                        })
                        .onItem()
                        .ignoreAsUni()));
    }

    Uni<Void> finish(GameFinished game) {
        return transactions.write(session -> lock(session, game.gameId())
                .invoke(row -> row.finish(System.currentTimeMillis()))
                .replaceWithVoid());
    }

    /** Runs the timers that are due, but for those that another replica has in hand. */
    Uni<Void> wakeDue() {
        return Multi.createBy()
                .repeating()
                .uni(() -> transactions.write(this::wakeSome))
                .whilst(woken -> woken == TIMERS_AT_ONCE)
                .onItem()
                .ignoreAsUni();
    }

    Uni<Void> sweep() {
        return transactions.write(session -> session.createNativeQuery("""
                        delete from watched_game
                        where id in (select id from watched_game where expires_at < ?1 for update skip locked)
                        """)
                .setParameter(1, System.currentTimeMillis())
                .executeUpdate()
                .replaceWithVoid());
    }

    private Coach.Turn sampled(Watch watch, BoardAssessed board) {
        return coach.assessed(watch, board.sequence(), board.metrics(), board.atMillis());
    }

    private Uni<Integer> wakeSome(Mutiny.Session session) {
        long now = System.currentTimeMillis();
        return session.createNativeQuery(
                        "select * from watched_game where due_at <= ?1 order by due_at limit " + TIMERS_AT_ONCE
                                + " for update skip locked",
                        WatchedGame.class)
                .setParameter(1, now)
                .getResultList()
                .call(rows -> Multi.createFrom()
                        .iterable(rows)
                        .call(row -> advance(session, row, watch -> coach.waited(watch, now)))
                        .onItem()
                        .ignoreAsUni())
                .map(List::size);
    }

    private Uni<Void> advance(String gameId, Function<Watch, Coach.Turn> step) {
        return transactions.write(session -> lock(session, gameId).chain(row -> advance(session, row, step)));
    }

    private Uni<Void> advance(Mutiny.Session session, WatchedGame row, Function<Watch, Coach.Turn> step) {
        Coach.Turn turn = row.watch().map(step).orElse(null);
        if (turn == null) {
            return Uni.createFrom().voidItem();
        }
        long now = System.currentTimeMillis();
        OptionalLong due = coach.dueAt(turn.watch()).stream()
                .map(at -> Math.max(at, now + GRACE_MILLIS))
                .findAny();
        row.keep(turn.watch(), due, now);
        Offer offer = turn.offer();
        if (offer == null) {
            return Uni.createFrom().voidItem();
        }
        // The player sees the id, so it must say nothing of the rule.
        String offerId = UUID.randomUUID().toString();
        return Outbox.add(
                session, new HintOffered(row.id(), offerId, offer.sequence(), offer.misleading(), offer.rule()));
    }

    /** Those that have a row. They are locked in one order, so that two replicas don't deadlock. */
    private static Uni<Map<String, WatchedGame>> lockAll(Mutiny.Session session, List<String> gameIds) {
        return session.createNativeQuery("""
                        select * from watched_game where id = any(array(select json_array_elements_text(cast(cast(?1 as text) as json))))
                        order by id for update
                        """, WatchedGame.class)
                .setParameter(1, Json.text(gameIds))
                .getResultList()
                .map(rows -> rows.stream().collect(Collectors.toMap(WatchedGame::id, row -> row)));
    }

    private static Uni<WatchedGame> lock(Mutiny.Session session, String gameId) {
        return session.find(WatchedGame.class, gameId, LockMode.PESSIMISTIC_WRITE)
                .onItem()
                .ifNull()
                .switchTo(() -> create(session, gameId));
    }

    /** Whichever event comes first makes the row. The update changes nothing, and is there for its lock. */
    private static Uni<WatchedGame> create(Mutiny.Session session, String gameId) {
        return session.createNativeQuery("""
                        insert into watched_game (id, watch, expires_at) values (?1, ?2, 0)
                        on conflict (id) do update set expires_at = watched_game.expires_at
                        """)
                .setParameter(1, gameId)
                .setParameter(2, Json.text(Watch.NEW))
                .executeUpdate()
                .chain(() -> session.find(WatchedGame.class, gameId));
    }
}
