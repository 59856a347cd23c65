package dev.casewright.gateway.insight;

import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Hint;
import dev.casewright.gateway.game.Scorekeeper;
import dev.casewright.gateway.store.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;

/** Notes each player's first game of each library puzzle. In a later one they may know the answer. */
@Singleton
public final class Plays implements Scorekeeper {
    public static Uni<Void> begin(Mutiny.Session session, Game game) {
        return ifCounted(
                session,
                game,
                Sql.of(
                        "insert into play (puzzle_id, owner, game_id) values (?, ?, ?) on conflict do nothing",
                        game.narration().orElseThrow().puzzleId(),
                        game.owner(),
                        game.id()));
    }

    public static Uni<Void> hinted(Mutiny.Session session, Game game, Hint hint) {
        return ifCounted(session, game, Sql.of("""
                insert into play_hint (game_id, step, hints) select game_id, cast(? as integer), 1 from play where game_id = ?
                on conflict (game_id, step) do update set hints = play_hint.hints + 1""", hint.step(), game.id()));
    }

    public static Uni<Boolean> hasPlayed(Mutiny.Session session, Caller caller, String puzzleId) {
        return Sql.of("select game_id from play where puzzle_id = ? and owner = ?", puzzleId, caller.id())
                .first(session, String.class)
                .map(Optional::isPresent);
    }

    @Override
    public Uni<Void> finished(Mutiny.Session session, Game game, int score, Duration played) {
        boolean won = game.state() == GameState.WON;
        return ifCounted(
                session,
                game,
                Sql.of("update play set won = ?, millis = ? where game_id = ?", won, played.toMillis(), game.id()));
    }

    private static Uni<Void> ifCounted(Mutiny.Session session, Game game, Sql change) {
        return game.isCounted()
                ? change.update(session).replaceWithVoid()
                : Uni.createFrom().voidItem();
    }
}
