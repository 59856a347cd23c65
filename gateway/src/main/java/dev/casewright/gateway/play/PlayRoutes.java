package dev.casewright.gateway.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Happening;
import dev.casewright.gateway.game.Sitting;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.function.BiFunction;
import org.eclipse.microprofile.jwt.JsonWebToken;

@Path("/v1/games")
@RolesAllowed({Role.PLAYER, Role.EDITOR, Role.SERVICE})
public class PlayRoutes {
    private final JsonWebToken token;
    private final Replays replays;
    private final Moves moves;

    PlayRoutes(JsonWebToken token, Replays replays, Moves moves) {
        this.token = token;
        this.replays = replays;
        this.moves = moves;
    }

    @POST
    @Path("{id}/moves")
    public Uni<Response> move(String id, RoutingContext http) {
        return play(id, Call.of(http), moves::move);
    }

    @POST
    @Path("{id}/accusations")
    public Uni<Response> accuse(String id, RoutingContext http) {
        return play(id, Call.of(http), (sitting, body) -> moves.act(sitting, "accusation", Happening.ACCUSED, body));
    }

    private Uni<Response> play(String id, Call call, BiFunction<Sitting, ObjectNode, Uni<ObjectNode>> change) {
        Caller caller = Caller.of(token);
        ObjectNode body = call.body();
        return replays.once(
                        caller,
                        call,
                        session -> Games.play(session, caller, id, sitting -> change.apply(sitting, body))
                                .map(Reply::ok))
                .map(Reply::response);
    }
}
