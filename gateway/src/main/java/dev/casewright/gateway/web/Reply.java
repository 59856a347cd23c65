package dev.casewright.gateway.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;

/** A successful answer. */
public record Reply(int status, JsonNode body) {
    public static Reply ok(JsonNode body) {
        return new Reply(200, body);
    }

    public static Reply created(JsonNode body) {
        return new Reply(201, body);
    }

    public static Reply accepted(JsonNode body) {
        return new Reply(202, body);
    }

    /** The id of what the request made. */
    public String id() {
        return body.path("id").asText();
    }

    public Response response() {
        return Response.status(status)
                .type(MediaType.APPLICATION_JSON)
                .entity(Json.text(body))
                .build();
    }
}
