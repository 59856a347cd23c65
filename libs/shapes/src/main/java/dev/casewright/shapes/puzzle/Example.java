package dev.casewright.shapes.puzzle;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import java.util.List;
import java.util.function.Function;

/** A row, and whether it fits the hidden rule. */
public record Example(Row row, boolean fits) {
    static final int MOST = 200;

    public static Example read(Field example) {
        return read(example, Row::read);
    }

    static Example read(Field example, Function<Field, Row> rows) {
        Field fits = example.allowOnly(List.of("row", "fits")).get("fits");
        Row row = rows.apply(example.get("row"));
        if (!fits.isPresent()) {
            throw fits.bad("missing; expected true or false");
        }
        return new Example(row, fits.flag());
    }

    static List<Example> readAll(Field examples) {
        return examples.list(1, MOST).stream().map(Example::read).toList();
    }

    public boolean agreesWith(Rule rule) {
        return rule.rows().has(row) == fits;
    }

    public ObjectNode toJson() {
        return Json.object().<ObjectNode>set("row", row.toJson()).put("fits", fits);
    }
}
