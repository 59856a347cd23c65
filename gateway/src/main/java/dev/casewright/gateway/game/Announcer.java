package dev.casewright.gateway.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.smallrye.mutiny.Uni;
import org.hibernate.reactive.mutiny.Mutiny;

/** Tells the world outside what a game's player was told, in the same transaction. */
public interface Announcer {
    Uni<Void> announce(Mutiny.Session session, Game game, Happening happening, ObjectNode members);
}
