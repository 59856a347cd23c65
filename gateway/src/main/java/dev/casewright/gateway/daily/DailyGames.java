package dev.casewright.gateway.daily;

import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.insight.Plays;
import dev.casewright.gateway.opening.LibraryGames;
import dev.casewright.gateway.opening.Openings;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Terms;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.hibernate.reactive.mutiny.Mutiny;

/** Opens games of dailies: one for each player on the day itself, and any number, unranked, after it. */
@Singleton
final class DailyGames {
    private static final List<String> MEMBERS = List.of("kind", LibraryGames.DAILY, "ranked");
    private static final String NOT_FILLED = "No puzzle could be made for this day. Try again later.";

    private final DailySettings settings;
    private final Calendars calendars;
    private final Filler filler;
    private final Starter starter;
    private final Games games;

    DailyGames(DailySettings settings, Calendars calendars, Filler filler, Starter starter, Games games) {
        this.settings = settings;
        this.calendars = calendars;
        this.filler = filler;
        this.starter = starter;
        this.games = games;
    }

    Uni<Game> open(Mutiny.Session session, Caller caller, Field request) {
        refuseOptions(request);
        Field date = request.get(LibraryGames.DAILY);
        return calendars
                .current(session, calendars.kindNamed(request.get("kind")))
                .chain(calendar -> {
                    LocalDate asked = calendar.readOpened(date);
                    if (asked.isBefore(calendar.today())) {
                        return past(session, calendar, asked)
                                .chain(day -> add(session, day, newGame(caller, day, false, false)))
                                .invoke(game -> requireRanking(request, game));
                    }
                    if (!settings.admitsToday(caller)) {
                        throw new Problem(
                                403, "forbidden", date.path(), "guests may play a daily once its day has ended");
                    }
                    return filler.demand(session, calendar, asked)
                            .chain(day -> today(session, caller, day))
                            .invoke(game -> requireRanking(request, game));
                });
    }

    /** Whoever played the puzzle before it had a day may know its answer. */
    Uni<Boolean> wouldRank(Mutiny.Session session, Caller caller, Day today) {
        String puzzle = today.puzzleId();
        return puzzle == null || !settings.ranks(caller)
                ? Uni.createFrom().item(settings.ranks(caller))
                : Plays.hasPlayed(session, caller, puzzle).map(played -> !played);
    }

    /** Starts a game that waited for its day, or fails it if the day could not be filled. */
    Uni<Void> settle(Sitting sitting) {
        Game game = sitting.game();
        return Day.on(sitting.session(), game.kind(), game.daily().orElseThrow())
                .map(Optional::orElseThrow)
                .chain(day -> hasFailed(day) ? Openings.fail(sitting, NOT_FILLED) : startIfFilled(sitting, day));
    }

    private Uni<Day> past(Mutiny.Session session, Calendar calendar, LocalDate date) {
        if (!date.isBefore(calendar.today().minusDays(settings.archiveDays()))) {
            return filler.demand(session, calendar, date);
        }
        return Day.on(session, calendar.kind(), date)
                .map(found -> found.filter(day -> day.puzzleId() != null)
                        .orElseThrow(() -> new Problem(
                                404,
                                "no-daily",
                                LibraryGames.DAILY,
                                date + " had no puzzle, and only the last " + settings.archiveDays()
                                        + " days are given one afterwards")));
    }

    private Uni<Game> today(Mutiny.Session session, Caller caller, Day day) {
        return wouldRank(session, caller, day).chain(ranked -> {
            // An unranked game that gave hints or the answer would give them to a ranked player too.
            Game game = newGame(caller, day, ranked, !ranked && !caller.isEditor());
            return Tries.claim(session, game, day.date())
                    .chain(holder -> holder.equals(game.id())
                            ? add(session, day, game)
                            : session.find(Game.class, holder)
                                    .onItem()
                                    .ifNull()
                                    .failWith(() -> LibraryGames.alreadyPlayed(holder)));
        });
    }

    private Uni<Game> add(Mutiny.Session session, Day day, Game game) {
        if (hasFailed(day)) {
            throw Problem.later(503, "not-filled", NOT_FILLED, Duration.ofMinutes(1));
        }
        return games.add(session, game, sitting -> startIfFilled(sitting, day));
    }

    private Uni<Void> startIfFilled(Sitting sitting, Day day) {
        return day.puzzleId() == null
                ? Uni.createFrom().voidItem()
                : day.telling(sitting.session())
                        .chain(telling -> starter.start(sitting, telling, Field.root(Json.object())));
    }

    private static boolean hasFailed(Day day) {
        return day.puzzleId() == null && day.jobId() == null;
    }

    private static Game newGame(Caller caller, Day day, boolean ranked, boolean sealed) {
        Game game = new Game(caller, day.kind(), new Terms(false, ranked, null), Json.object());
        game.takeFromLibrary(caller, day.date(), sealed);
        return game;
    }

    private static void refuseOptions(Field request) {
        for (String name : request.memberNames()) {
            if (!MEMBERS.contains(name) && request.get(name).isPresent()) {
                throw request.get(name).bad("doesn't go with a daily, which is the same for everyone; leave it out");
            }
        }
    }

    /** A refusal here rolls the game back, and so spends no try. */
    private static void requireRanking(Field request, Game game) {
        Field ranked = request.get("ranked");
        if (ranked.isPresent() && ranked.flag() != game.terms().ranked()) {
            throw ranked.bad(
                    game.terms().ranked()
                            ? "your game of today's daily is ranked; it can be played unranked once the day has ended"
                            : "your game of this daily is not ranked; leave it out");
        }
    }
}
