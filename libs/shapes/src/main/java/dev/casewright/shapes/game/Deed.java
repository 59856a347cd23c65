package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Row;
import org.jspecify.annotations.Nullable;

/**
 * An act, with the row whose label it showed.
 *
 * @param index the row's
 * @param correct whether a classification was right, and false for the other acts
 * @param statement the wrong rule that the row refutes
 */
record Deed(
        Act act,
        int index,
        boolean fits,
        boolean correct,
        @Nullable String statement) {
    Example shown() {
        return new Example(new Row(index), fits);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().put("act", act.label()).setAll(shown().toJson());
        if (act != Act.EXPERIMENT) {
            json.put("correct", correct);
        }
        return statement == null ? json : json.put("rule", statement);
    }
}
