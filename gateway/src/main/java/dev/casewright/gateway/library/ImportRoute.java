package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Intake;
import dev.casewright.gateway.web.Problem;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.outbox.Transactions;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.hibernate.reactive.mutiny.Mutiny;

@Path(Intake.IMPORT_PATH)
@RolesAllowed(Role.EDITOR)
public class ImportRoute {

    /** Each keeps a core busy with proofs. */
    private static final int MOST_AT_ONCE = 2;

    private final Semaphore turns = new Semaphore(MOST_AT_ONCE);
    private final Transactions transactions;

    ImportRoute(Transactions transactions) {
        this.transactions = transactions;
    }

    @POST
    @Blocking
    public Response take(InputStream body, RoutingContext http) {
        Optional<String> collection = Call.of(http, Search.COLLECTION)
                .text(Search.COLLECTION)
                .filter(name -> !name.isEmpty())
                .map(name -> Collections.checkedName(new Field(Search.COLLECTION, TextNode.valueOf(name))));
        if (!turns.tryAcquire()) {
            throw new Problem(429, "too-many-imports", MOST_AT_ONCE + " imports are under way on this server.");
        }
        try {
            collection.ifPresent(name -> commit(session -> Collections.create(session, name)));
            Import.Report report = new Import(record -> store(record, collection), Import.MOST_RECORDS)
                    .read(Intake.RECORDS.bounded(body));
            return Reply.ok(Json.tree(report)).response();
        } catch (IOException e) {
            throw new BadInputException("body", "broke off or stalled; the records before that point went in");
        } finally {
            turns.release();
        }
    }

    /** A transaction for each record holds no lock for long, and two imports can't each wait for the other. */
    private boolean store(PuzzleRecord record, Optional<String> collection) {
        return commit(session -> Library.add(session, record)
                .call(() -> collection
                        .map(name -> Collections.keep(session, name, record.id()))
                        .orElse(Uni.createFrom().nullItem())));
    }

    private boolean commit(Function<Mutiny.Session, Uni<Boolean>> work) {
        return transactions.write(work).await().indefinitely();
    }
}
