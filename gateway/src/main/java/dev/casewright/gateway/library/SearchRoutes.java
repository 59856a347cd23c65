package dev.casewright.gateway.library;

import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Paging;
import dev.casewright.gateway.web.Reply;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("/v1/library")
@RolesAllowed(Role.EDITOR)
public class SearchRoutes {

    private final Transactions transactions;

    SearchRoutes(Transactions transactions) {
        this.transactions = transactions;
    }

    @GET
    @Path("puzzles")
    public Uni<Response> search(RoutingContext http) {
        Call call = Call.of(http, Search.parametersAnd(Paging.AFTER, Paging.LIMIT));
        Search search = Search.of(call);
        Paging paging = Paging.of(call);
        return transactions
                .read(session -> search.page(session, paging))
                .map(page -> Reply.ok(page).response());
    }

    @GET
    @Path("histograms")
    public Uni<Response> histograms(RoutingContext http) {
        Search search = Search.of(Call.of(http, Search.parametersAnd()));
        return transactions
                .read(session -> Histograms.of(session, search))
                .map(view -> Reply.ok(view).response());
    }
}
