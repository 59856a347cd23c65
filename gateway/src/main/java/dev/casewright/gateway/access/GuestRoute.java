package dev.casewright.gateway.access;

import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

@Path("/v1/guests")
public class GuestRoute {
    private final OwnIssuer issuer;

    GuestRoute(OwnIssuer issuer) {
        this.issuer = issuer;
    }

    /**
     * Nothing is stored, so a retry is harmless and an Idempotency-Key is not replayed. With no caller to scope it to,
     * a replay would hand the token to anyone who picked the same key.
     */
    @POST
    @PermitAll
    @NonBlocking
    public Response welcome(RoutingContext http) {
        Field.root(Call.of(http).body()).allowOnly(List.of());
        return new Reply(201, Json.object().put("token", issuer.newGuestToken())).response();
    }
}
