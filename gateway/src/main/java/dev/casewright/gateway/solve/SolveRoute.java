package dev.casewright.gateway.solve;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.PackedJson;
import dev.casewright.gateway.access.Role;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Intake;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.Examiners;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.vertx.ext.web.RoutingContext;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

@Path(Intake.SOLVE_PATH)
@RolesAllowed(Role.EDITOR)
public class SolveRoute {
    private static final String STEPS = "steps";

    private final Examiners examiners = new Examiners();
    private final Solves solves;

    SolveRoute(Solves solves) {
        this.solves = solves;
    }

    /** Bodies and reports can be too large to read and write on an event loop. */
    @POST
    @Blocking
    public Uni<Response> solve(RoutingContext http) {
        Call call = Call.of(http, STEPS);
        ObjectNode question = call.body();
        boolean stepsInQuery = call.flag(STEPS);
        boolean stepsInBody = Field.root(question).get(STEPS).flag();
        question.remove(STEPS);
        Examiner examiner = examiners.of(Field.root(question));
        // A slip is refused here, without a trip to the solver.
        examiner.readRequest(question);
        PackedJson packed = PackedJson.of(question)
                .orElseThrow(() ->
                        new Problem(413, "too-large", "body", "is over 8 MiB as JSON, or 750 KB once compressed"));
        return solves.ask(examiner.kind(), packed, stepsInQuery || stepsInBody)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(report ->
                        Response.ok(report.text(), MediaType.APPLICATION_JSON).build());
    }
}
