package dev.casewright.gateway.web;

import dev.casewright.input.Names;
import io.vertx.ext.web.RoutingContext;
import java.util.Locale;
import java.util.Set;

/** The bodies that a route takes. */
public enum Intake {
    USUAL(64 * 1024, "application/json"),
    /** Authors' puzzles, which may have thousands of clues and be laid out for reading. */
    PUZZLE(2 * 1024 * 1024, "application/json or application/yaml");

    public static final String SOLVE_PATH = "/v1/solve";

    private static final Set<String> YAML_TYPES =
            Set.of("application/yaml", "application/x-yaml", "text/yaml", "text/x-yaml");
    private static final String SENT_YAML = "casewright.sent-yaml";

    private final int mostBytes;
    private final String types;

    Intake(int mostBytes, String types) {
        this.mostBytes = mostBytes;
        this.types = types;
    }

    static Intake of(String path) {
        return path.equals(SOLVE_PATH) || path.equals(SOLVE_PATH + "/") ? PUZZLE : USUAL;
    }

    static boolean sentYaml(RoutingContext http) {
        return http.get(SENT_YAML, false);
    }

    int mostBytes() {
        return mostBytes;
    }

    /** Notes how the body is to be read, or fails the request and returns false. */
    boolean admits(RoutingContext http, String contentType) {
        String type = contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        if (this == PUZZLE && YAML_TYPES.contains(type)) {
            http.put(SENT_YAML, true);
        } else if (!type.equals("application/json")) {
            http.fail(new Problem(
                    415, "not-json", "Content-Type", "must be " + types + ", not " + Names.quote(contentType)));
            return false;
        }
        return true;
    }
}
