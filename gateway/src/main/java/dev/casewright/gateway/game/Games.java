package dev.casewright.gateway.game;

import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Names;
import dev.casewright.kinds.Ending;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hibernate.LockMode;
import org.hibernate.reactive.mutiny.Mutiny;

/** Finds games, and changes them under their row locks. Nothing is shown or done to a game in play past its deadline. */
@Singleton
public final class Games {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    private final Transactions transactions;
    private final Rules rules;
    private final Endings endings;
    private final Announcer announcer;
    private final GameMeters meters;

    Games(Transactions transactions, Rules rules, Endings endings, Announcer announcer, GameMeters meters) {
        this.transactions = transactions;
        this.rules = rules;
        this.endings = endings;
        this.announcer = announcer;
        this.meters = meters;
    }

    public static Uni<Game> anyones(Mutiny.Session session, String id) {
        return find(session, id, LockMode.NONE).map(game -> game.orElseThrow(() -> missing(id)));
    }

    /** A game to look at. If its time has run out, it is ended first. */
    public Uni<Game> own(Mutiny.Session session, Caller caller, String id) {
        return own(session, caller, id, LockMode.NONE).chain(seen -> {
            if (!seen.isOutOfTime()) {
                return Uni.createFrom().item(seen);
            }
            // What was read without the lock may be stale by the time the lock is held.
            session.detach(seen);
            return session.withTransaction(transaction ->
                    own(session, caller, id, LockMode.PESSIMISTIC_WRITE).call(game -> endIfOutOfTime(session, game)));
        });
    }

    /** Stores a new game, and makes its first change. */
    public Uni<Game> add(Mutiny.Session session, Game game, Function<Sitting, Uni<Void>> change) {
        return session.persist(game).chain(() -> sit(session, game, change)).replaceWith(game);
    }

    /** Makes a player's change to a game in play. Changes that arrive together queue here. */
    public <T> Uni<T> play(Mutiny.Session session, Caller caller, String id, Function<Sitting, Uni<T>> change) {
        return own(session, caller, id, LockMode.PESSIMISTIC_WRITE)
                .invoke(Game::requirePlaying)
                .chain(game -> sit(session, game, change));
    }

    /** As {@link #play}, for a change that needs a ruling or a debrief. The referee studies before the lock is taken. */
    public <T> Uni<T> submit(Mutiny.Session session, Caller caller, String id, Function<Sitting, Uni<T>> change) {
        return own(session, caller, id, LockMode.NONE)
                .chain(game -> rules.study(session, game))
                .chain(() -> play(session, caller, id, change));
    }

    /** Makes a change that comes from within, in a transaction of its own. A game that isn't there is passed over. */
    public Uni<Void> settle(String id, Function<Sitting, Uni<Void>> change) {
        return transactions.writeUrgently(session -> find(session, id, LockMode.PESSIMISTIC_WRITE)
                .chain(found -> found.map(game -> endIfOutOfTime(session, game).chain(() -> sit(session, game, change)))
                        .orElse(Uni.createFrom().voidItem())));
    }

    public Uni<Void> endIfOutOfTime(String id) {
        return settle(id, sitting -> Uni.createFrom().voidItem());
    }

    private Uni<Void> endIfOutOfTime(Mutiny.Session session, Game game) {
        return game.isOutOfTime()
                ? sit(session, game, sitting -> endings.finish(sitting, Ending.TIMED_OUT))
                : Uni.createFrom().voidItem();
    }

    private <T> Uni<T> sit(Mutiny.Session session, Game game, Function<Sitting, Uni<T>> change) {
        Sitting sitting = new Sitting(session, game, announcer, meters);
        return change.apply(sitting).call(sitting::close);
    }

    private static Uni<Game> own(Mutiny.Session session, Caller caller, String id, LockMode lock) {
        return find(session, id, lock)
                .map(found -> found.filter(game -> game.belongsTo(caller)).orElseThrow(() -> missing(id)));
    }

    private static Uni<Optional<Game>> find(Mutiny.Session session, String id, LockMode lock) {
        return ID.matcher(id).matches()
                ? session.find(Game.class, id, lock).map(Optional::ofNullable)
                : Uni.createFrom().item(Optional.empty());
    }

    /** The same for someone else's game as for none, so that ids can't be probed. */
    private static Problem missing(String id) {
        return new Problem(404, "no-game", "id", "you have no game " + Names.quote(id));
    }
}
