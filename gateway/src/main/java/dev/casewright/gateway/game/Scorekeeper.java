package dev.casewright.gateway.game;

import io.smallrye.mutiny.Uni;
import java.time.Duration;
import org.hibernate.reactive.mutiny.Mutiny;

/** Keeps something of how games ended, in the transaction that ends them. */
public interface Scorekeeper {
    Uni<Void> finished(Mutiny.Session session, Game game, int score, Duration played);
}
