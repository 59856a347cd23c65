package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Call;
import dev.casewright.input.Json;
import dev.casewright.outbox.Transactions;
import io.smallrye.common.annotation.Blocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Streams a search's records. It holds a few at a time, and no connection while its reader catches up. */
@Path("/v1/library/export")
@RolesAllowed(Role.EDITOR)
public class ExportRoute {

    private static final long BATCH = 50;

    private final Transactions transactions;

    ExportRoute(Transactions transactions) {
        this.transactions = transactions;
    }

    @GET
    @Blocking
    public Response export(RoutingContext http) {
        Search search = Search.of(Call.of(http, Search.parametersAnd()));
        Sql matches = transactions.read(search::matches).await().indefinitely();
        List<String> first = batch(matches, 0);
        StreamingOutput lines = out -> {
            try {
                write(matches, first, out);
            } catch (RuntimeException e) {
                // The status has gone, so only a broken connection can tell the reader that the file is not whole.
                http.request().connection().close();
                throw e;
            }
        };
        return Response.ok(lines, "application/jsonl; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"library.jsonl\"")
                .build();
    }

    private void write(Sql matches, List<String> first, OutputStream out) throws IOException {
        long after = 0;
        for (List<String> rows = first; !rows.isEmpty(); rows = batch(matches, after)) {
            for (String text : rows) {
                JsonNode row = Json.parse(text);
                PuzzleRecord record =
                        Shelf.assemble(row.withObjectProperty("facts"), row.withObjectProperty("telling"));
                out.write((Json.text(record) + "\n").getBytes(StandardCharsets.UTF_8));
                after = row.path("position").asLong();
            }
        }
    }

    private List<String> batch(Sql matches, long after) {
        Sql select = Sql.of(
                        "select position, cast(facts as json) as facts, cast(telling as json) as telling from (select * from (")
                .then(matches)
                .then("""
                        ) matches where position > cast(? as bigint) order by position limit ?) batch
                        join certified_puzzle c on c.id = batch.id
                        join narration n on n.puzzle_id = batch.id and n.revision = batch.revision
                        order by position""", after, BATCH);
        return transactions.read(select::texts).await().indefinitely();
    }
}
