package dev.casewright.input;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * A value of a YAML document, with the line of each of its parts.
 *
 * @param parts by the step that a {@link Field}'s path takes to each, such as {@code .clues} or {@code [2]}
 */
record YamlValue(JsonNode json, long line, Map<String, YamlValue> parts) {

    /** The line of the value at a {@link Field}'s path, or else of its nearest parent. */
    long lineOf(String path) {
        return follow(path.startsWith("[") ? path : "." + path);
    }

    private long follow(String steps) {
        for (Map.Entry<String, YamlValue> part : parts.entrySet()) {
            if (Field.leadsTo(part.getKey(), steps)) {
                return part.getValue().follow(steps.substring(part.getKey().length()));
            }
        }
        return line;
    }
}
