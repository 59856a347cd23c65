package dev.casewright.gateway.daily;

import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.game.Scorekeeper;
import dev.casewright.gateway.store.Sql;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;

/** Keeps each player's one game of each day, and how it ended. */
@Singleton
final class Tries implements Scorekeeper {
    /** A game that failed before it began gives its try back. A player keeps the name of their first try. */
    private static final String CLAIM = """
            insert into daily_try (owner, kind, day, game_id, ranked, name)
            values (?, ?, ?, ?, ?, coalesce((select name from daily_try where owner = ? limit 1), ?))
            on conflict (owner, kind, day) do update set game_id = excluded.game_id, ranked = excluded.ranked
            where exists (select from game where id = daily_try.game_id and state = 'FAILED')""";

    private static final String FINISH = """
            update daily_try set won = ?, placed = ranked and ?, score = ?, millis = ?, hints_used = ?
            where game_id = ?""";

    private final Calendars calendars;

    Tries(Calendars calendars) {
        this.calendars = calendars;
    }

    /** The id of the player's game of the day: this one, unless another came first. Those that come together queue. */
    static Uni<String> claim(Mutiny.Session session, Game game, LocalDate day) {
        String owner = game.owner();
        return Sql.of(CLAIM, owner, game.kind(), day, game.id(), game.terms().ranked(), owner, Pseudonyms.draw())
                .update(session)
                .chain(() -> Sql.of(
                                "select game_id from daily_try where owner = ? and kind = ? and day = ?",
                                owner,
                                game.kind(),
                                day)
                        .first(session, String.class))
                .map(Optional::orElseThrow);
    }

    /** Once its day has ended, a puzzle's answer is open to all, so a later win takes no place. */
    @Override
    public Uni<Void> finished(Mutiny.Session session, Game game, int score, Duration played) {
        if (game.daily().isEmpty()) {
            return Uni.createFrom().voidItem();
        }
        boolean won = game.state() == GameState.WON;
        return calendars
                .hasEnded(session, game.kind(), game.daily().get())
                .chain(late -> Sql.of(FINISH, won, won && !late, score, played.toMillis(), game.hintsUsed(), game.id())
                        .update(session))
                .replaceWithVoid();
    }
}
