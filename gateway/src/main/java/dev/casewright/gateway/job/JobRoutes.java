package dev.casewright.gateway.job;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.game.Watchers;
import dev.casewright.gateway.replay.Replays;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Paging;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import org.eclipse.microprofile.jwt.JsonWebToken;

@Path("/v1/jobs")
@RolesAllowed(Role.EDITOR)
public class JobRoutes {
    private final JsonWebToken token;
    private final Transactions transactions;
    private final Replays replays;
    private final Watchers watchers;
    private final Jobs jobs;

    JobRoutes(JsonWebToken token, Transactions transactions, Replays replays, Watchers watchers, Jobs jobs) {
        this.token = token;
        this.transactions = transactions;
        this.replays = replays;
        this.watchers = watchers;
        this.jobs = jobs;
    }

    @POST
    public Uni<Response> start(RoutingContext http) {
        Call call = Call.of(http);
        JobOrder order = JobOrder.read(Field.root(call.body()));
        return replays.once(
                        Caller.of(token, http),
                        call,
                        session -> jobs.startForEditor(session, order).map(job -> Reply.accepted(job.view())))
                .map(reply -> Response.fromResponse(reply.response())
                        .header("Location", "/v1/jobs/" + reply.id())
                        .build());
    }

    @GET
    public Uni<Response> list(RoutingContext http) {
        Paging paging = Paging.of(Call.of(http, Paging.AFTER, Paging.LIMIT));
        return transactions
                .read(session -> session.createSelectionQuery(
                                "from Job where byEditor and number < :after order by number desc", Job.class)
                        .setParameter("after", paging.after() == 0 ? Long.MAX_VALUE : paging.after())
                        .setMaxResults(paging.rows())
                        .getResultList())
                .map(found ->
                        Reply.ok(paging.page(found, Job::number, Job::view)).response());
    }

    @GET
    @Path("{id}")
    public Uni<Response> show(String id, RoutingContext http) {
        Duration patience = Call.of(http, Call.WAIT).patience();
        return watchers.until(id, patience, session -> Jobs.find(session, id), (Job job) -> !job.isRunning())
                .map(job -> Reply.ok(job.view()).response());
    }

    @GET
    @Path("{id}/matches")
    public Uni<Response> matches(String id, RoutingContext http) {
        Paging paging = Paging.of(Call.of(http, Paging.AFTER, Paging.LIMIT));
        return transactions
                .read(session -> Jobs.find(session, id)
                        .chain(() -> new StoredMatches(session, id).after(paging.after(), paging.rows())))
                .map(ids -> paging.page(ids, last -> paging.after() + paging.limit(), TextNode::valueOf))
                .map(page -> Reply.ok(page).response());
    }

    @POST
    @Path("{id}/cancellation")
    public Uni<Response> cancel(String id, RoutingContext http) {
        Field.root(Call.of(http).body()).allowOnly(List.of());
        return transactions
                .write(session -> Jobs.cancel(session, id))
                .map(job -> Reply.ok(job.view()).response());
    }
}
