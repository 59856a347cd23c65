package dev.casewright.gateway.opening;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.web.Problem;
import io.smallrye.mutiny.Uni;
import org.hibernate.reactive.mutiny.Mutiny;

/** Opens the games whose puzzles come from the library. */
public interface LibraryGames {
    String DAILY = "daily";
    String PUZZLE = "puzzle";

    /** For a request that has one of those members. It may give a game that the caller had already: today's daily. */
    Uni<Game> open(Mutiny.Session session, Caller caller, ObjectNode body);

    static Problem alreadyPlayed(String gameId) {
        return new Problem(409, "already-played", DAILY, "the player has had today's try, as game " + gameId);
    }
}
