package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.library.Library;
import dev.casewright.gateway.opening.LibraryGames;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Terms;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.hibernate.reactive.mutiny.Mutiny;

/** Decides who may play a library puzzle. */
@Singleton
final class Admissions implements LibraryGames {
    private static final int LONGEST_ID = 200;

    private final Calendars calendars;
    private final DailyGames dailyGames;
    private final Starter starter;
    private final Games games;

    Admissions(Calendars calendars, DailyGames dailyGames, Starter starter, Games games) {
        this.calendars = calendars;
        this.dailyGames = dailyGames;
        this.starter = starter;
        this.games = games;
    }

    @Override
    public Uni<Game> open(Mutiny.Session session, Caller caller, ObjectNode body) {
        Field request = Field.root(body);
        if (request.get(DAILY).isPresent()) {
            return dailyGames.open(session, caller, request);
        }
        String id = request.get(PUZZLE).text(LONGEST_ID);
        Terms terms = Terms.read(request);
        if (terms.ranked()) {
            throw request.get("ranked").bad("a puzzle of the library can be played again, so it can't be ranked");
        }
        Field options = Field.root(body.deepCopy().remove(Terms.FIELDS).remove(List.of("kind", DAILY, PUZZLE)));
        return playable(session, caller, id).chain(puzzle -> {
            Field kind = request.get("kind");
            if (kind.isPresent() && !calendars.kindNamed(kind).equals(puzzle.kind())) {
                throw kind.bad("the puzzle's kind is " + puzzle.kind());
            }
            Game game = new Game(caller, puzzle.kind(), terms, Json.object());
            game.takeFromLibrary(caller, null, false);
            return games.add(session, game, sitting -> starter.start(sitting, puzzle.revision(), options));
        });
    }

    /** One that is held back gets the same answer as one that isn't there. */
    private Uni<Library.Current> playable(Mutiny.Session session, Caller caller, String id) {
        Problem none = new Problem(404, "no-puzzle", PUZZLE, "there is none with this id that you may play");
        return Library.current(session, id)
                .map(found -> found.orElseThrow(() -> none))
                .call(puzzle -> isPublic(session, puzzle).invoke(isPublic -> {
                    if (!isPublic && !caller.isEditor()) {
                        throw none;
                    }
                }));
    }

    private Uni<Boolean> isPublic(Mutiny.Session session, Library.Current puzzle) {
        return Day.ofPuzzle(session, puzzle.revision().puzzleId())
                .chain(day -> day.isEmpty()
                        ? Uni.createFrom().item(puzzle.released())
                        : calendars
                                .current(session, puzzle.kind())
                                // The day may have been swapped just before it opened, so it is read again.
                                .chain(calendar -> Day.ofPuzzle(
                                                session, puzzle.revision().puzzleId())
                                        .map(again -> again.map(
                                                        its -> its.date().isBefore(calendar.today()))
                                                .orElse(puzzle.released()))));
    }
}
