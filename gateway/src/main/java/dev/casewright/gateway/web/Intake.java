package dev.casewright.gateway.web;

import dev.casewright.input.Names;
import io.vertx.ext.web.RoutingContext;
import java.io.InputStream;
import java.util.Locale;
import java.util.Set;

/** The bodies that a route takes. */
public enum Intake {
    USUAL(64 * 1024, "application/json"),
    /** Authors' puzzles, which may have thousands of clues and be laid out for reading. */
    PUZZLE(2 * 1024 * 1024, "application/json or application/yaml"),
    /** JSON Lines, which goes by many names. Its route reads it as it comes, once the caller's role is known. */
    RECORDS(256 * 1024 * 1024, "anything");

    public static final String SOLVE_PATH = "/v1/solve";
    public static final String IMPORT_PATH = "/v1/library/imports";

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
        return switch (path) {
            case SOLVE_PATH, SOLVE_PATH + "/" -> PUZZLE;
            case IMPORT_PATH, IMPORT_PATH + "/" -> RECORDS;
            default -> USUAL;
        };
    }

    static boolean sentYaml(RoutingContext http) {
        return http.get(SENT_YAML, false);
    }

    /** Fails with a 413 once more than the limit has been read. */
    public InputStream bounded(InputStream body) {
        return new BoundedStream(body, mostBytes);
    }

    int mostBytes() {
        return mostBytes;
    }

    /** Notes how the body is to be read, or fails the request and returns false. */
    boolean admits(RoutingContext http, String contentType) {
        String type = contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
        if (this == PUZZLE && YAML_TYPES.contains(type)) {
            http.put(SENT_YAML, true);
        } else if (this != RECORDS && !type.equals("application/json")) {
            http.fail(new Problem(
                    415, "not-json", "Content-Type", "must be " + types + ", not " + Names.quote(contentType)));
            return false;
        }
        return true;
    }
}
