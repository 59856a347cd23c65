package dev.casewright.gateway.insight;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.library.Library;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Roles;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** How players fared with a library puzzle. */
@Path("/v1/library/puzzles/{id}/figures")
@RolesAllowed(Role.EDITOR)
public class FigureRoute {
    private static final String PUBLICATION = """
            select id, coalesce(day <= opened_through, released) as published, day as daily
            from library_puzzle left join daily on puzzle_id = id left join calendar on calendar.kind = daily.kind
            where id = ?""";

    private static final String OUTCOMES = """
            select count(*) as plays, count(won) as finished, count(*) filter (where won) as solved,
                cast(count(*) filter (where won) as float8) / nullif(count(*), 0) as "solveRate",
                percentile_cont(0.5) within group (order by millis) filter (where won) / 1000 as "medianSeconds"
            from play where puzzle_id = ?""";

    private static final String HINTS = """
            select step, sum(hints) as hints, count(*) as players
            from play join play_hint using (game_id) where puzzle_id = ? group by step""";

    private static final Roles<Curator> CURATORS = Roles.load(Curator.class);

    private final Transactions transactions;

    FigureRoute(Transactions transactions) {
        this.transactions = transactions;
    }

    @GET
    public Uni<Response> show(String id, RoutingContext http) {
        Call.of(http);
        ObjectNode figures = Json.object();
        return transactions
                .read(session -> Library.require(session, id)
                        .chain(puzzle -> Shelf.get(session, puzzle.revision()))
                        .chain(record -> Transactions.offTheEventLoop(
                                () -> CURATORS.of(record.kind()).steps(record)))
                        .call(() ->
                                Sql.of(PUBLICATION, id).objects(session).invoke(rows -> rows.forEach(figures::setAll)))
                        .call(() -> Sql.of(OUTCOMES, id).objects(session).invoke(rows -> rows.forEach(figures::setAll)))
                        .chain(steps -> Sql.of(HINTS, id).objects(session).map(hints -> byStep(steps, hints))))
                .map(steps -> Reply.ok(figures.setAll(steps)).response());
    }

    private static ObjectNode byStep(List<String> texts, List<ObjectNode> hints) {
        ObjectNode view = Json.object();
        ArrayNode steps = view.putArray("steps");
        for (String text : texts) {
            steps.add(Json.object()
                    .put("step", steps.size() + 1)
                    .put("text", text)
                    .put("hints", 0)
                    .put("players", 0));
        }
        long others = 0;
        for (ObjectNode taken : hints) {
            if (steps.get(taken.required("step").asInt() - 1) instanceof ObjectNode step) {
                step.setAll(taken);
            } else {
                others += taken.required("hints").asLong();
            }
        }
        return view.put("otherHints", others);
    }
}
