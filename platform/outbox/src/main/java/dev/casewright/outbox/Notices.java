package dev.casewright.outbox;

import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.pubsub.PgSubscriber;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.util.function.Consumer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * PostgreSQL's LISTEN and NOTIFY, which wake every replica when a transaction commits. Notices sent while the
 * connection is down are lost, so whoever listens also polls.
 */
@Singleton
public final class Notices {
    private static final long RECONNECT_MILLIS = 1000;

    private final PgSubscriber subscriber;

    Notices(
            Vertx vertx,
            @ConfigProperty(name = "quarkus.datasource.reactive.url") String url,
            @ConfigProperty(name = "quarkus.datasource.username") String user,
            @ConfigProperty(name = "quarkus.datasource.password") String password) {
        PgConnectOptions database = PgConnectOptions.fromUri(url).setUser(user).setPassword(password);
        subscriber = PgSubscriber.subscriber(vertx, database).reconnectPolicy(tries -> RECONNECT_MILLIS);
        connect(vertx, subscriber);
    }

    /** Sends the notice when, and only if, the session's transaction commits. */
    public static Uni<Void> send(Mutiny.Session session, String channel, String payload) {
        return session.createNativeQuery("select 1 from pg_notify(?1, ?2)", Integer.class)
                .setParameter(1, channel)
                .setParameter(2, payload)
                .getSingleResult()
                .replaceWithVoid();
    }

    /** The listener runs on an event loop, and must not block. */
    public void listen(String channel, Consumer<String> listener) {
        subscriber.channel(channel).handler(listener::accept);
    }

    @PreDestroy
    void close() {
        subscriber.close();
    }

    /** The reconnect policy applies only once a first connection has been made. */
    private static void connect(Vertx vertx, PgSubscriber subscriber) {
        subscriber.connect().onFailure(away -> vertx.setTimer(RECONNECT_MILLIS, timer -> connect(vertx, subscriber)));
    }
}
