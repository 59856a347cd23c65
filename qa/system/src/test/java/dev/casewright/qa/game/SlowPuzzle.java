package dev.casewright.qa.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.util.Random;

/** Random parity constraints on the largest grid. They say nothing until nearly all is placed, which defeats search. */
final class SlowPuzzle {
    private static final int ITEMS = 16;
    private static final int CATEGORIES = 12;
    private static final int CLUES = 200;
    private static final int FACTS_IN_A_CLUE = 5;

    private SlowPuzzle() {}

    static ObjectNode json() {
        ObjectNode puzzle = Json.object();
        for (int c = 0; c < CATEGORIES; c++) {
            ObjectNode category =
                    puzzle.withArrayProperty("categories").addObject().put("name", "c" + c);
            for (int i = 0; i < ITEMS; i++) {
                category.withArrayProperty("items").add("i" + i);
                category.withObjectProperty("attributes")
                        .withArrayProperty("parity")
                        .add(i % 2 == 0 ? "even" : "odd");
            }
        }
        Random random = new Random(1);
        for (int c = 0; c < CLUES; c++) {
            ObjectNode clue = fact(random);
            for (int facts = 1; facts < FACTS_IN_A_CLUE; facts++) {
                clue = Json.object()
                        .put("op", "exactlyOne")
                        .set("of", Json.array().add(clue).add(fact(random)));
            }
            puzzle.withArrayProperty("clues").add(clue);
        }
        return puzzle;
    }

    private static ObjectNode fact(Random random) {
        return Json.object()
                .put("op", "has")
                .put("a", "c0:i" + random.nextInt(ITEMS))
                .put("attr", "c" + random.nextInt(1, CATEGORIES) + ".parity")
                .put("value", random.nextBoolean() ? "even" : "odd");
    }
}
