package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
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
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.hibernate.reactive.mutiny.Mutiny;

@Path("/v1/calendars")
@RolesAllowed(Role.EDITOR)
public class CalendarRoutes {
    private final JsonWebToken token;
    private final Transactions transactions;
    private final Replays replays;
    private final Calendars calendars;

    CalendarRoutes(JsonWebToken token, Transactions transactions, Replays replays, Calendars calendars) {
        this.token = token;
        this.transactions = transactions;
        this.replays = replays;
        this.calendars = calendars;
    }

    @GET
    @Path("{kind}")
    public Uni<Response> show(String kind, RoutingContext http) {
        Call call = Call.of(http, "from", "to");
        Optional<Field> from = call.text("from").map(text -> field("from", text));
        Optional<Field> to = call.text("to").map(text -> field("to", text));
        return locked(kind, (session, calendar) -> CalendarPages.stretch(session, calendar, from, to));
    }

    @PUT
    @Path("{kind}")
    public Uni<Response> regrade(String kind, RoutingContext http) {
        Field request = Field.root(Call.of(http).body());
        return locked(
                kind,
                (session, calendar) -> Planner.regrade(session, calendar, request)
                        .chain(changed -> CalendarPages.stretch(session, changed, Optional.empty(), Optional.empty())));
    }

    @POST
    @Path("{kind}/schedules")
    public Uni<Response> schedule(String kind, RoutingContext http) {
        Call call = Call.of(http);
        Field request = Field.root(call.body());
        return replays.once(
                        Caller.of(token, http),
                        call,
                        session -> lock(session, kind)
                                .chain(calendar -> Planner.schedule(session, calendar, request))
                                .map(timetable -> Reply.ok(timetable.toJson())))
                .map(Reply::response);
    }

    @PUT
    @Path("{kind}/days/{date}")
    public Uni<Response> swap(String kind, String date, RoutingContext http) {
        Field request = Field.root(Call.of(http).body());
        return locked(kind, (session, calendar) -> {
            LocalDate day = Planner.changeable(calendar, field("date", date));
            return Planner.swap(session, calendar, day, request).chain(() -> CalendarPages.day(session, calendar, day));
        });
    }

    @DELETE
    @Path("{kind}/days/{date}")
    public Uni<Response> clear(String kind, String date, RoutingContext http) {
        Field.root(Call.of(http).body()).allowOnly(List.of());
        return locked(kind, (session, calendar) -> {
            LocalDate day = Planner.changeable(calendar, field("date", date));
            return Planner.clear(session, calendar, day).chain(() -> CalendarPages.day(session, calendar, day));
        });
    }

    private Uni<Response> locked(String kind, BiFunction<Mutiny.Session, Calendar, Uni<ObjectNode>> work) {
        return transactions
                .write(session -> lock(session, kind).chain(calendar -> work.apply(session, calendar)))
                .map(body -> Reply.ok(body).response());
    }

    private Uni<Calendar> lock(Mutiny.Session session, String kind) {
        return calendars.lock(session, calendars.kindNamed(field("kind", kind)));
    }

    private static Field field(String name, String text) {
        return new Field(name, TextNode.valueOf(text));
    }
}
