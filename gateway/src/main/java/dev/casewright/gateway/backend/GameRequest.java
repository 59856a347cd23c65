package dev.casewright.gateway.backend;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.GameFailed;
import dev.casewright.gateway.access.BackendIds;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.messaging.UndeliverableException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A backend's request for a game, with at least one id by which to answer it. */
final class GameRequest {
    private static final String PLAYER = "playerId";
    private static final String CORRELATION = "correlationId";

    private final ObjectNode json;

    GameRequest(ObjectNode json) {
        this.json = json;
        if (usable(PLAYER) == null && usable(CORRELATION) == null) {
            throw new UndeliverableException("A request has no usable playerId or correlationId to answer it by.");
        }
    }

    Caller caller(String issuer, String subject) {
        return Caller.playerOf(issuer, subject, required(PLAYER), required(CORRELATION));
    }

    /** What would be sent over HTTP. */
    ObjectNode body() {
        return json.deepCopy().remove(List.of(PLAYER, CORRELATION));
    }

    GameFailed refusal(BadInputException fault) {
        return refusal(fault, "bad-input", fault.place());
    }

    GameFailed refusal(Problem problem) {
        return refusal(problem, problem.code(), problem.field());
    }

    private GameFailed refusal(RuntimeException fault, String code, String field) {
        String reason = String.valueOf(fault.getMessage());
        // A redelivered request must give a recognisable duplicate. The seed stays out of what is published.
        String identity = String.join("\n", usable(PLAYER), usable(CORRELATION), reason);
        return new GameFailed(
                UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8))
                        .toString(),
                usable(PLAYER),
                usable(CORRELATION),
                reason,
                code,
                field.isEmpty() ? null : field,
                System.currentTimeMillis());
    }

    private String required(String name) {
        return BackendIds.checked(name, Field.root(json).get(name).text(BackendIds.LONGEST));
    }

    private @Nullable String usable(String name) {
        String id = json.path(name).textValue();
        return id != null && BackendIds.fits(id) ? id : null;
    }
}
