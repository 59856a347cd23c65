package dev.casewright.outbox;

import dev.casewright.messaging.TryLaterException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.impl.NoStackTraceThrowable;
import io.vertx.pgclient.PgException;
import io.vertx.sqlclient.ClosedConnectionException;
import java.io.IOException;
import java.net.SocketException;
import java.net.UnknownHostException;
import java.nio.channels.ClosedChannelException;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a database that is away or overloaded, which waiting cures, from a fault in the work itself. */
public final class Outage {
    /** SQLSTATE classes: connection, rollback (such as a deadlock), resources, operator (such as a shutdown), system. */
    private static final List<String> PASSING_STATES = List.of("08", "40", "53", "57", "58");

    /** What a primary that has just become a standby answers. */
    private static final String READ_ONLY = "25006";

    private static final int DEEPEST_CAUSE = 20;

    private Outage() {}

    public static boolean explains(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(DEEPEST_CAUSE)
                .anyMatch(Outage::isPassing);
    }

    /** For a consumer's work: an outage has the record tried again, and never dead-lettered. */
    public static <T> Uni<T> retried(Uni<T> work) {
        return work.onFailure(Outage::explains).transform(TryLaterException::new);
    }

    private static boolean isPassing(Throwable cause) {
        if (cause instanceof PgException refusal) {
            return isPassing(refusal.getSqlState());
        }
        if (cause instanceof SQLException refusal) {
            return isPassing(refusal.getSQLState());
        }
        return cause instanceof SocketException
                || cause instanceof UnknownHostException
                || cause instanceof ClosedChannelException
                || cause instanceof ClosedConnectionException
                // The client has no types for "Timeout" in its pool and "Connection is not active now".
                || cause instanceof NoStackTraceThrowable
                || cause.getClass() == IOException.class;
    }

    private static boolean isPassing(@Nullable String state) {
        return state != null
                && (state.equals(READ_ONLY) || PASSING_STATES.stream().anyMatch(state::startsWith));
    }
}
