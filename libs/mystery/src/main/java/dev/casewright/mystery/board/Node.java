package dev.casewright.mystery.board;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Item;
import org.jspecify.annotations.Nullable;

/**
 * Something that a link can join.
 *
 * @param type {@code character}, {@code file}, {@code item} or, for the player's own, {@code custom}
 * @param item its place on the logic grid, which suspects and items have
 * @param file its id in the layout, which files have
 */
public record Node(
        String id,
        String type,
        String label,
        @Nullable Item item,
        @Nullable String file) {
    static final String CUSTOM = "custom";

    boolean isCustom() {
        return type.equals(CUSTOM);
    }

    ObjectNode toJson() {
        return Json.object().put("id", id).put("type", type).put("label", label);
    }
}
