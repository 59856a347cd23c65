package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Roles;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.hibernate.reactive.mutiny.Mutiny;

@Path("/v1/library/puzzles/{id}")
@RolesAllowed(Role.EDITOR)
public class PuzzleRoutes {

    private static final Roles<Printer> PRINTERS = Roles.load(Printer.class);
    private static final int LONGEST_TEXT = 20_000;
    private static final int LONGEST_THEME = 200;

    private final JsonWebToken token;
    private final Transactions transactions;
    private final Replays replays;
    private final Retellings retellings;

    PuzzleRoutes(JsonWebToken token, Transactions transactions, Replays replays, Retellings retellings) {
        this.token = token;
        this.transactions = transactions;
        this.replays = replays;
        this.retellings = retellings;
    }

    @GET
    public Uni<Response> show(String id, RoutingContext http) {
        Call.of(http);
        return transactions.read(session -> view(session, id)).map(PuzzleRoutes::ok);
    }

    @PATCH
    public Uni<Response> release(String id, RoutingContext http) {
        Field released =
                Field.root(Call.of(http).body()).allowOnly(List.of("released")).get("released");
        if (!released.isPresent()) {
            throw released.bad("missing; expected true or false");
        }
        boolean wanted = released.flag();
        return transactions
                .write(session -> Library.require(session, id)
                        .chain(() -> Library.release(session, id, wanted))
                        .chain(() -> view(session, id)))
                .map(PuzzleRoutes::ok);
    }

    @GET
    @Path("slots")
    public Uni<Response> slots(String id, RoutingContext http) {
        Call.of(http);
        return transactions.read(session -> Rewrites.slots(session, id)).map(PuzzleRoutes::ok);
    }

    @PUT
    @Path("slots/{slot}")
    public Uni<Response> rewrite(String id, String slot, RoutingContext http) {
        Field body = Field.root(Call.of(http).body()).allowOnly(List.of("text", Rewrites.EXPECTED));
        String text = body.get("text").text(LONGEST_TEXT);
        Field expected = body.get(Rewrites.EXPECTED);
        OptionalInt read =
                expected.isPresent() ? OptionalInt.of(expected.integer(1, Integer.MAX_VALUE)) : OptionalInt.empty();
        return transactions
                .write(session -> Rewrites.rewrite(session, id, slot, text, read))
                .map(PuzzleRoutes::ok);
    }

    @POST
    @Path("retellings")
    public Uni<Response> retell(String id, RoutingContext http) {
        Call call = Call.of(http, Call.WAIT);
        Duration patience = call.patience();
        Field theme = Field.root(call.body()).allowOnly(List.of("theme")).get("theme");
        String wanted = Names.tidy(theme.text(LONGEST_THEME));
        if (wanted.isEmpty()) {
            throw theme.bad("is blank");
        }
        return replays.once(
                        Caller.of(token, http),
                        call,
                        session -> retellings.ask(session, id, wanted).map(Reply::accepted))
                // It is under way by now, so a failure to look at it must not read as a failure to ask.
                .chain(reply -> retellings
                        .await(id, reply.id(), patience)
                        .map(Reply::accepted)
                        .onFailure()
                        .recoverWithItem(reply))
                .map(reply -> Response.fromResponse(reply.response())
                        .header("Location", "/v1/library/puzzles/" + id + "/retellings/" + reply.id())
                        .build());
    }

    @GET
    @Path("retellings/{retelling}")
    public Uni<Response> showRetelling(String id, String retelling, RoutingContext http) {
        return retellings
                .await(id, retelling, Call.of(http, Call.WAIT).patience())
                .map(PuzzleRoutes::ok);
    }

    private static Uni<ObjectNode> view(Mutiny.Session session, String id) {
        return Entries.one(session, id)
                .call(entry ->
                        Collections.holding(session, id).invoke(names -> entry.set("collections", Json.tree(names))))
                .chain(entry -> Shelf.get(
                                session, new Revision(id, entry.path("revision").asInt()))
                        .chain(record -> Transactions.offTheEventLoop(() -> {
                            Printer printer = PRINTERS.of(record.kind());
                            return entry.put("question", printer.question(record))
                                    .put("answer", printer.answer(record))
                                    .<ObjectNode>set("record", Json.tree(record));
                        })));
    }

    private static Response ok(ObjectNode view) {
        return Reply.ok(view).response();
    }
}
