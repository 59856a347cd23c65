package dev.casewright.input;

import java.util.Locale;
import java.util.regex.Pattern;

/** How a file is written. */
public enum Syntax {
    JSON,
    YAML,
    /** YAML if it opens with a comment, a marker, a dash or a key, as no JSON does. */
    EITHER;

    private static final Pattern YAML_OPENING = Pattern.compile("\\s*+(#|%YAML|---|-(\\s|$)|[^\\[{:]++:(\\s|$))");

    public static Syntax ofFile(String name) {
        return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "yaml", "yml" -> YAML;
            case "json", "jsonl", "ndjson" -> JSON;
            default -> EITHER;
        };
    }

    boolean isYaml(String firstLine) {
        return this == YAML
                || (this == EITHER && YAML_OPENING.matcher(firstLine).lookingAt());
    }
}
