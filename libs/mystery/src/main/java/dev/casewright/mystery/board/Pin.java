package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import org.jspecify.annotations.Nullable;

/**
 * What the player has set on a node.
 *
 * @param label the name of a custom entity; the case's own nodes have none here
 */
record Pin(
        String id,
        @Nullable String label,
        @Nullable Double x,
        @Nullable Double y) {
    static final String KEY = "node\t";

    static Pin read(ObjectNode entry) {
        return Json.bind(entry, Pin.class);
    }

    ObjectNode toJson() {
        return (ObjectNode) Json.tree(this);
    }
}
