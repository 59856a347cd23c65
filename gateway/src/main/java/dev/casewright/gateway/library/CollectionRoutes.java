package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Paging;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.hibernate.reactive.mutiny.Mutiny;

@Path("/v1/library/collections")
@RolesAllowed(Role.EDITOR)
public class CollectionRoutes {

    private final JsonWebToken token;
    private final Transactions transactions;
    private final Replays replays;

    CollectionRoutes(JsonWebToken token, Transactions transactions, Replays replays) {
        this.token = token;
        this.transactions = transactions;
        this.replays = replays;
    }

    @GET
    public Uni<Response> list(RoutingContext http) {
        Paging paging = Paging.of(Call.of(http, Paging.AFTER, Paging.LIMIT));
        return transactions
                .read(session -> Collections.list(session, paging.after(), paging.rows()))
                .map(rows -> paging.page(
                        rows,
                        row -> row.path("position").asLong(),
                        row -> row.deepCopy().without("position")))
                .map(page -> Reply.ok(page).response());
    }

    @POST
    public Uni<Response> create(RoutingContext http) {
        Call call = Call.of(http);
        String name = Collections.checkedName(
                Field.root(call.body()).allowOnly(List.of("name")).get("name"));
        return replays.once(
                        Caller.of(token, http),
                        call,
                        session -> Collections.create(session, name)
                                .chain(isNew -> Collections.show(session, name)
                                        .map(view -> isNew ? Reply.created(view) : Reply.ok(view))))
                .map(Reply::response);
    }

    @DELETE
    @Path("{name}")
    public Uni<Response> delete(String name, RoutingContext http) {
        return change(http, session -> Collections.delete(session, name));
    }

    @PUT
    @Path("{name}/puzzles/{id}")
    public Uni<Response> keep(String name, String id, RoutingContext http) {
        return change(
                http, session -> Collections.keep(session, name, id).chain(() -> Collections.show(session, name)));
    }

    @DELETE
    @Path("{name}/puzzles/{id}")
    public Uni<Response> unkeep(String name, String id, RoutingContext http) {
        return change(
                http, session -> Collections.unkeep(session, name, id).chain(() -> Collections.show(session, name)));
    }

    private Uni<Response> change(RoutingContext http, Function<Mutiny.Session, Uni<ObjectNode>> work) {
        Field.root(Call.of(http).body()).allowOnly(List.of());
        return transactions.write(work).map(view -> Reply.ok(view).response());
    }
}
