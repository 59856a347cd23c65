package dev.casewright.gateway.web;

import dev.casewright.outbox.Transactions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Objects;

/**
 * Reads each request's body before its route runs. Quarkus would refuse a large body with no explanation, and would
 * read a middling one on a worker thread.
 */
@Singleton
final class Doorway {
    private static final String API = "/v1/*";

    /** After the CORS filter, so that a browser may read the problem, and before Quarkus's own limit. */
    private static final int ORDER = -50;

    private final Transactions transactions;
    private final Limits limits;

    Doorway(Transactions transactions, Limits limits) {
        this.transactions = transactions;
        this.limits = limits;
    }

    void install(@Observes Router router) {
        router.route(API).order(ORDER).handler(this::admit).failureHandler(Doorway::refuse);
        router.route(API).order(ORDER + 1).handler(Doorway::read);
    }

    private void admit(RoutingContext http) {
        HttpServerRequest request = http.request();
        http.response().putHeader("Cache-Control", "no-store").putHeader("X-Content-Type-Options", "nosniff");
        // Before the body is read or the token checked, so that turning a request away costs next to nothing.
        if (transactions.backlog() >= limits.backlog()) {
            http.fail(Problem.overloaded("This server has all the work that it can take."));
            return;
        }
        String length = Objects.requireNonNullElse(request.getHeader("Content-Length"), "0");
        boolean hasBody = !length.equals("0") || request.headers().contains("Transfer-Encoding");
        String type = request.getHeader("Content-Type");
        if (type != null && hasBody && !Intake.of(request.path()).admits(http, type)) {
            return;
        }
        // It has served its turn, and the handlers that follow would parse a form, or fail on a malformed parameter.
        request.headers().remove("Content-Type");
        http.next();
    }

    private static void read(RoutingContext http) {
        Intake intake = Intake.of(http.request().path());
        String length = http.request().getHeader("Content-Length");
        if (intake != Intake.RECORDS) {
            BodyHandler.create(false).setBodyLimit(intake.mostBytes()).handle(http);
        } else if (length != null && Long.parseLong(length) > intake.mostBytes()) {
            http.fail(413);
        } else {
            http.next();
        }
    }

    private static void refuse(RoutingContext http) {
        HttpServerResponse response = http.response();
        if (response.headWritten() || response.closed()) {
            return;
        }
        Problem problem = http.failure() == null || http.statusCode() < 500
                ? Problems.ofStatus(Math.max(400, http.statusCode()), http.request())
                : Problems.of(http.failure(), http.request());
        problem.headers().forEach(response::putHeader);
        // What is left of the body is read and dropped, so that a client that is still sending gets to see the answer.
        http.request().resume();
        response.setStatusCode(Problems.statusFor(problem, http.request()))
                .putHeader("Content-Type", Problem.MEDIA_TYPE)
                .end(problem.json());
    }
}
