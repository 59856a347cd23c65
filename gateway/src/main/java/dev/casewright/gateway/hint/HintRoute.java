package dev.casewright.gateway.hint;

import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.game.Games;
import dev.casewright.gateway.game.Hint;
import dev.casewright.gateway.game.Watchers;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.eclipse.microprofile.jwt.JsonWebToken;

@Path("/v1/games")
@RolesAllowed({Role.PLAYER, Role.EDITOR, Role.SERVICE})
public class HintRoute {
    private final JsonWebToken token;
    private final Replays replays;
    private final Games games;
    private final Hints hints;
    private final Watchers watchers;

    HintRoute(JsonWebToken token, Replays replays, Games games, Hints hints, Watchers watchers) {
        this.token = token;
        this.replays = replays;
        this.games = games;
        this.hints = hints;
        this.watchers = watchers;
    }

    @POST
    @Path("{id}/hints")
    public Uni<Response> ask(String id, RoutingContext http) {
        Caller caller = Caller.of(token, http);
        Call call = Call.of(http, Call.WAIT);
        Duration patience = call.patience();
        Field request = Field.root(call.body());
        return replays.once(
                        caller,
                        call,
                        session -> games.play(session, caller, id, sitting -> hints.order(sitting, request))
                                .map(hint -> Reply.accepted(hint.view())))
                .chain(reply -> patience.isZero() ? Uni.createFrom().item(reply) : settled(id, reply, patience))
                .map(Reply::response);
    }

    private Uni<Reply> settled(String gameId, Reply pending, Duration patience) {
        return watchers.until(
                        gameId,
                        patience,
                        session -> session.find(Hint.class, pending.id()),
                        (Hint hint) -> !hint.isPending())
                .map(hint -> Reply.accepted(hint.view()))
                // The hint is on order by now, so a failure to look at it must not read as a failure to order it.
                .onFailure()
                .recoverWithItem(pending);
    }
}
