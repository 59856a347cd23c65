package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

@Path("/v1/kinds")
@RolesAllowed(Role.EDITOR)
public class KindRoute {

    @GET
    public Uni<Response> list(RoutingContext http) {
        Call.of(http);
        ObjectNode view = Json.object();
        ArrayNode items = view.putArray("items");
        for (Curator curator : Library.CURATORS.all()) {
            items.addObject()
                    .put("kind", curator.kind())
                    .<ObjectNode>set("grades", Json.tree(curator.grades()))
                    .setAll((ObjectNode) Json.tree(curator.vocabulary()));
        }
        return Uni.createFrom().item(Reply.ok(view).response());
    }
}
