package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.GameState;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Paging;
import dev.casewright.input.Json;
import io.smallrye.mutiny.Uni;
import java.time.LocalDate;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** What players are shown of tries: their own, and the leaderboard. */
final class Standings {
    /** The game may have been cleaned up, and one that failed was no try. */
    private static final String OWN = """
            select game_id as id, t.ranked, t.score, millis / 1000 as seconds,
                coalesce(lower(state), case when won then 'won' else 'lost' end) as state
            from daily_try t left join game on id = game_id
            where t.owner = ? and t.kind = ? and day = ? and state is distinct from 'FAILED'""";

    private static final String PLACES = """
            select rank, name, score, seconds, "hintsUsed", you from (
                select row_number() over (order by score desc, millis, game_id) as rank, name, score,
                    millis / 1000 as seconds, hints_used as "hintsUsed", owner = ? as you
                from daily_try where kind = ? and day = ? and ranked and placed) board
            where you or rank between ? and ? order by rank""";

    private static final String COUNTS = """
            select count(*) as players, count(*) filter (where placed) as solved
            from daily_try where kind = ? and day = ? and ranked""";

    private Standings() {}

    /** The caller's {@code streak}, and their {@code name}, {@code game} and its being {@code ranked} if they have them. */
    static Uni<ObjectNode> own(Mutiny.Session session, Caller caller, Calendar calendar) {
        ObjectNode own = Json.object();
        return Sql.of(OWN, caller.id(), calendar.kind(), calendar.today())
                .objects(session)
                .invoke(games -> games.forEach(game -> {
                    own.set("ranked", game.remove("ranked"));
                    own.set("game", game);
                }))
                .chain(() -> Sql.of("select name from daily_try where owner = ? and ranked limit 1", caller.id())
                        .first(session, String.class))
                .invoke(name -> name.ifPresent(text -> own.put("name", text)))
                .chain(() -> Sql.of(
                                "select day from daily_try where owner = ? and kind = ? and placed order by day",
                                caller.id(),
                                calendar.kind())
                        .objects(session))
                .map(rows -> {
                    List<LocalDate> won = rows.stream()
                            .map(row -> LocalDate.parse(row.required("day").asText()))
                            .toList();
                    boolean lost = own.at("/game/state").asText().equals(GameState.LOST.label());
                    return own.set("streak", Json.tree(Streak.of(calendar.days(), won, calendar.today(), lost)));
                });
    }

    static Uni<ObjectNode> leaderboard(
            Mutiny.Session session, Caller caller, String kind, LocalDate day, Paging paging) {
        long first = paging.after() + 1;
        long last = paging.after() + paging.rows();
        ObjectNode board = Json.object().put("kind", kind).put("date", day.toString());
        return Sql.of(COUNTS, kind, day)
                .objects(session)
                .invoke(counts -> counts.forEach(board::setAll))
                .chain(() -> Sql.of(PLACES, caller.id(), kind, day, first, last).objects(session))
                .map(places -> {
                    places.stream()
                            .filter(place -> place.path("you").asBoolean())
                            .forEach(place -> board.set("you", place));
                    List<ObjectNode> page = places.stream()
                            .filter(place -> rankOf(place) >= first && rankOf(place) <= last)
                            .toList();
                    return board.setAll(paging.page(page, Standings::rankOf, place -> place));
                });
    }

    private static long rankOf(JsonNode place) {
        return place.required("rank").asLong();
    }
}
