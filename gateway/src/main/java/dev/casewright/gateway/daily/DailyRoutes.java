package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Paging;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import org.eclipse.microprofile.jwt.JsonWebToken;

@Path("/v1/dailies")
@RolesAllowed({Role.PLAYER, Role.EDITOR, Role.SERVICE})
public class DailyRoutes {
    private final JsonWebToken token;
    private final Transactions transactions;
    private final DailySettings settings;
    private final Calendars calendars;
    private final Filler filler;
    private final DailyGames dailyGames;

    DailyRoutes(
            JsonWebToken token,
            Transactions transactions,
            DailySettings settings,
            Calendars calendars,
            Filler filler,
            DailyGames dailyGames) {
        this.token = token;
        this.transactions = transactions;
        this.settings = settings;
        this.calendars = calendars;
        this.filler = filler;
        this.dailyGames = dailyGames;
    }

    @GET
    public Uni<Response> list(RoutingContext http) {
        Caller caller = Caller.of(token, http);
        Call.of(http);
        return Multi.createFrom()
                .iterable(calendars.kinds())
                .onItem()
                .transformToUniAndConcatenate(kind -> today(caller, kind))
                .collect()
                .asList()
                .map(all -> Reply.ok(Json.object().set("items", Json.array().addAll(all)))
                        .response());
    }

    @GET
    @Path("{kind}")
    public Uni<Response> show(String kind, RoutingContext http) {
        Caller caller = Caller.of(token, http);
        Call.of(http);
        return today(caller, calendars.kindNamed(new Field("kind", TextNode.valueOf(kind))))
                .map(today -> Reply.ok(today).response());
    }

    @GET
    @Path("{kind}/{date}/leaderboard")
    public Uni<Response> leaderboard(String kind, String date, RoutingContext http) {
        Caller caller = Caller.of(token, http);
        Paging paging = Paging.of(Call.of(http, Paging.AFTER, Paging.LIMIT));
        String known = calendars.kindNamed(new Field("kind", TextNode.valueOf(kind)));
        return transactions
                .write(session -> calendars
                        .current(session, known)
                        .map(calendar -> calendar.readOpened(new Field("date", TextNode.valueOf(date))))
                        .chain(day -> Standings.leaderboard(session, caller, known, day, paging)))
                .map(board -> Reply.ok(board).response());
    }

    private Uni<ObjectNode> today(Caller caller, String kind) {
        return transactions.write(session -> calendars
                .current(session, kind)
                .chain(calendar -> filler.demand(session, calendar, calendar.today())
                        .chain(day -> dailyGames
                                .wouldRank(session, caller, day)
                                .map(ranked -> calendar.summary()
                                        .put("date", day.date().toString())
                                        .put("grade", day.grade())
                                        .put("ranked", ranked)
                                        .put("playable", settings.admitsToday(caller))))
                        .call(today -> Standings.own(session, caller, calendar).invoke(own -> today.setAll(own)))));
    }
}
