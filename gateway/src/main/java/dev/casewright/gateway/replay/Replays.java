package dev.casewright.gateway.replay;

import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Sha256;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Transactions;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hibernate.reactive.mutiny.Mutiny;

/**
 * Makes a POST safe to repeat. The answer is stored in the transaction that does the work, so either both last or
 * neither does. A request that fails changes nothing, and so leaves its key unused.
 */
@Singleton
public final class Replays {
    static final String HEADER = "Idempotency-Key";

    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");
    private static final Duration KEPT_FOR = Duration.ofHours(24);
    private static final JsonMapper SORTED =
            JsonMapper.builder().enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED).build();

    private final Transactions transactions;

    Replays(Transactions transactions) {
        this.transactions = transactions;
    }

    /** Runs the work in a transaction, which is rolled back if this caller has had an answer under this key. */
    public Uni<Reply> once(Caller caller, Call call, Function<Mutiny.Session, Uni<Reply>> work) {
        String key = call.header(HEADER).orElse(null);
        if (key == null) {
            return transactions.write(work);
        }
        if (!KEY.matcher(key).matches()) {
            throw new BadInputException(HEADER, "must be 1 to 255 printable ASCII characters");
        }
        String id = digest(List.of(caller.id(), key));
        String request = digest(List.of(call.path(), call.body()));
        // Repeats are rare, so the key is looked up only when the work was refused or the key turns out to be taken.
        return transactions
                .write(session -> work.apply(session).call(reply -> Replay.store(session, id, request, reply)))
                .onFailure(failure -> !Outage.explains(failure))
                .recoverWithUni(failure -> transactions
                        .read(session -> session.find(Replay.class, id))
                        .chain(earlier -> earlier == null
                                ? Uni.createFrom().failure(failure)
                                : Uni.createFrom().item(earlier.answerTo(request))));
    }

    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> forgetOldAnswers() {
        return transactions
                .write(session -> session.createMutationQuery("delete from Replay where createdAt < :cutoff")
                        .setParameter("cutoff", Instant.now().minus(KEPT_FOR))
                        .executeUpdate())
                .replaceWithVoid();
    }

    private static String digest(List<Object> parts) {
        try {
            return HexFormat.of().formatHex(Sha256.digest().digest(SORTED.writeValueAsBytes(parts)));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }
}
