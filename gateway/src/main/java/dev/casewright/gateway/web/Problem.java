package dev.casewright.gateway.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Map;

/** An error as the caller sees it: an RFC 9457 problem. */
public final class Problem extends RuntimeException {
    static final String MEDIA_TYPE = "application/problem+json";

    private static final long serialVersionUID = 1L;

    private final int status;
    private final String code;
    private final String field;

    /** {@code code} is a stable name for programs, and {@code detail} a sentence for people. */
    public Problem(int status, String code, String detail) {
        this(status, code, "", detail);
    }

    /** {@code field} is the member, parameter or header at fault, or empty. */
    public Problem(int status, String code, String field, String cause) {
        super(field.isEmpty() ? cause : field + ": " + cause, null, false, false);
        this.status = status;
        this.code = code;
        this.field = field;
    }

    public String code() {
        return code;
    }

    public String field() {
        return field;
    }

    int status() {
        return status;
    }

    Map<String, String> headers() {
        return switch (status) {
            case 401 -> Map.of("WWW-Authenticate", "Bearer");
            case 429, 503 -> Map.of("Retry-After", "2");
            default -> Map.of();
        };
    }

    String json() {
        ObjectNode json = Json.object()
                .put("type", "about:blank")
                .put("title", HttpResponseStatus.valueOf(status).reasonPhrase())
                .put("status", status)
                .put("code", code)
                .put("detail", getMessage());
        return Json.text(field.isEmpty() ? json : json.put("field", field));
    }
}
