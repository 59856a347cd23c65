package dev.casewright.gateway.game;

import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Names;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hibernate.LockMode;
import org.hibernate.reactive.mutiny.Mutiny;

/** Finds games, and changes them under their row locks. */
@Singleton
public final class Games {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    private final Transactions transactions;

    Games(Transactions transactions) {
        this.transactions = transactions;
    }

    public static Uni<Game> anyones(Mutiny.Session session, String id) {
        return find(session, id, LockMode.NONE).map(game -> game.orElseThrow(() -> missing(id)));
    }

    public static Uni<Game> own(Mutiny.Session session, Caller caller, String id) {
        return own(session, caller, id, LockMode.NONE);
    }

    /** Makes a player's change to a game in play. Changes that arrive together queue here. */
    public static <T> Uni<T> play(Mutiny.Session session, Caller caller, String id, Function<Sitting, Uni<T>> change) {
        return own(session, caller, id, LockMode.PESSIMISTIC_WRITE)
                .invoke(Game::requirePlaying)
                .chain(game -> sit(session, game, change));
    }

    /** Makes a change that comes from within, in a transaction of its own. A game that isn't there is passed over. */
    public Uni<Void> settle(String id, Function<Sitting, Uni<Void>> change) {
        return transactions.write(session -> find(session, id, LockMode.PESSIMISTIC_WRITE)
                .chain(game -> game.isEmpty() ? Uni.createFrom().voidItem() : sit(session, game.get(), change)));
    }

    private static <T> Uni<T> sit(Mutiny.Session session, Game game, Function<Sitting, Uni<T>> change) {
        Sitting sitting = new Sitting(session, game);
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
