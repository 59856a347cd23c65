package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.hibernate.reactive.mutiny.Mutiny;

@Path("/v1/games")
@RolesAllowed({Role.PLAYER, Role.EDITOR, Role.SERVICE})
public class PlayRoutes {
    private final JsonWebToken token;
    private final Transactions transactions;
    private final Replays replays;
    private final Games games;
    private final Moves moves;

    PlayRoutes(JsonWebToken token, Transactions transactions, Replays replays, Games games, Moves moves) {
        this.token = token;
        this.transactions = transactions;
        this.replays = replays;
        this.games = games;
        this.moves = moves;
    }

    @POST
    @Path("{id}/moves")
    public Uni<Response> move(String id, RoutingContext http) {
        return play(id, http, Reply::ok, moves::move);
    }

    @POST
    @Path("{id}/acts/{act}")
    public Uni<Response> act(String id, String act, RoutingContext http) {
        return submit(id, http, (sitting, body) -> moves.act(sitting, act, body));
    }

    @POST
    @Path("{id}/accusations")
    public Uni<Response> accuse(String id, RoutingContext http) {
        return act(id, "accusation", http);
    }

    @POST
    @Path("{id}/confrontations")
    public Uni<Response> confront(String id, RoutingContext http) {
        return act(id, "confrontation", http);
    }

    @POST
    @Path("{id}/surrender")
    public Uni<Response> surrender(String id, RoutingContext http) {
        return submit(id, http, moves::surrender);
    }

    @GET
    @Path("{id}/snapshots")
    public Uni<Response> listSnapshots(String id, RoutingContext http) {
        Caller caller = Caller.of(token, http);
        Call.of(http);
        return transactions
                .read(session -> games.own(session, caller, id).chain(game -> StoredSnapshots.list(session, game)))
                .map(list -> Reply.ok(list).response());
    }

    @POST
    @Path("{id}/snapshots")
    public Uni<Response> saveSnapshot(String id, RoutingContext http) {
        return play(
                id,
                http,
                Reply::created,
                (sitting, body) -> StoredSnapshots.save(sitting, Moves.againstVersion(sitting.game(), body)));
    }

    @POST
    @Path("{id}/snapshots/{snapshot}/restore")
    public Uni<Response> restoreSnapshot(String id, String snapshot, RoutingContext http) {
        return play(id, http, Reply::ok, (sitting, body) -> moves.restore(sitting, snapshot, body));
    }

    @DELETE
    @Path("{id}/snapshots/{snapshot}")
    public Uni<Response> deleteSnapshot(String id, String snapshot, RoutingContext http) {
        return play(id, http, Reply::ok, (sitting, body) -> {
            Field.root(body).allowOnly(List.of());
            return StoredSnapshots.delete(sitting, snapshot);
        });
    }

    private Uni<Response> play(
            String id,
            RoutingContext http,
            Function<JsonNode, Reply> reply,
            BiFunction<Sitting, ObjectNode, Uni<ObjectNode>> change) {
        return once(
                http,
                (caller, body) -> session -> games.play(session, caller, id, sitting -> change.apply(sitting, body))
                        .map(reply));
    }

    private Uni<Response> submit(
            String id, RoutingContext http, BiFunction<Sitting, ObjectNode, Uni<ObjectNode>> change) {
        return once(
                http,
                (caller, body) -> session -> games.submit(session, caller, id, sitting -> change.apply(sitting, body))
                        .map(Reply::ok));
    }

    private Uni<Response> once(
            RoutingContext http, BiFunction<Caller, ObjectNode, Function<Mutiny.Session, Uni<Reply>>> work) {
        Caller caller = Caller.of(token, http);
        Call call = Call.of(http);
        return replays.once(caller, call, work.apply(caller, call.body())).map(Reply::response);
    }
}
