package dev.casewright.gateway.backend;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.EventType;
import dev.casewright.events.GameFailed;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.game.Game;
import dev.casewright.gateway.opening.LibraryGames;
import dev.casewright.gateway.opening.Openings;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Inbox;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Outbox;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Objects;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Opens the games that a backend asks for over Kafka. A record doesn't say who wrote it, so the topic stands for the one
 * backend that the settings name, and the broker's ACLs say who may write to it.
 */
@Singleton
final class GameRequests {
    private final Inbox inbox;
    private final Transactions transactions;
    private final Openings openings;
    private final String issuer;
    private final String subject;

    GameRequests(
            Inbox inbox,
            Transactions transactions,
            Openings openings,
            @ConfigProperty(name = "casewright.backend.issuer") String issuer,
            @ConfigProperty(name = "casewright.backend.subject") String subject) {
        this.inbox = inbox;
        this.transactions = transactions;
        this.openings = openings;
        this.issuer = issuer;
        this.subject = subject;
    }

    @Incoming(Channels.GAME_REQUESTED)
    Uni<Void> requested(Message<byte[]> message) {
        return inbox.consumeOutside(
                message, EventType.GAME_REQUESTED, json -> Outage.retried(answer(new GameRequest(json))));
    }

    private Uni<Void> answer(GameRequest request) {
        return transactions
                .write(session -> openOnce(session, request.caller(issuer, subject), request.body()))
                .onFailure()
                .recoverWithUni(failure -> {
                    if (failure instanceof BadInputException fault) {
                        return publish(request.refusal(fault));
                    }
                    return failure instanceof Problem problem
                            ? publish(request.refusal(problem))
                            : Uni.createFrom().failure(failure);
                });
    }

    /** The lock is for twins on different partitions, which two replicas may read at the same moment. */
    private Uni<Void> openOnce(Mutiny.Session session, Caller caller, ObjectNode body) {
        return Sql.lock(session, caller.id() + caller.correlationId())
                .chain(() -> session.createSelectionQuery(
                                "select count(*) from Game where owner = :owner and correlationId = :correlation",
                                Long.class)
                        .setParameter("owner", caller.id())
                        .setParameter("correlation", caller.correlationId())
                        .getSingleResult())
                .chain(earlier -> earlier > 0
                        ? Uni.createFrom().voidItem()
                        : openings.open(session, caller, body)
                                .invoke(game -> requireNew(game, caller))
                                .replaceWithVoid());
    }

    /** The events of a daily that was begun by another request carry that one's id, so this one would get no answer. */
    private static void requireNew(Game game, Caller caller) {
        if (!Objects.equals(game.correlationId(), caller.correlationId())) {
            throw LibraryGames.alreadyPlayed(game.id());
        }
    }

    private Uni<Void> publish(GameFailed refusal) {
        return transactions.write(session -> Outbox.add(session, refusal));
    }
}
