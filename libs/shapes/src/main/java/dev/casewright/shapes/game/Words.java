package dev.casewright.shapes.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.shapes.puzzle.Example;
import java.util.List;

/** What the view, the hints and the debrief all say alike. */
final class Words {
    private static final List<String> KEEPERS = List.of(
            "Gatekeeper",
            "Ferryman",
            "Locksmith",
            "Jeweller",
            "Weaver",
            "Magpie",
            "Sphinx",
            "Toymaker",
            "Beekeeper",
            "Cartographer",
            "Puppeteer",
            "Glassblower",
            "Innkeeper");
    private static final List<String> RIDDLES =
            List.of("Riddle", "Secret", "Test", "Password", "Whim", "Habit", "Code");
    private static final String QUESTION =
            "Some rows of shapes fit a hidden rule, and the rest don't. What is the rule?";

    private Words() {}

    /** The title comes from a row that the player can see. */
    static ObjectNode story(List<Example> examples) {
        int index = examples.get(0).row().index();
        String title = "The " + KEEPERS.get(index % KEEPERS.size()) + "'s " + RIDDLES.get(index % RIDDLES.size());
        return Json.object().put("title", title).put("question", QUESTION);
    }

    static String label(boolean fits) {
        return fits ? "fits" : "doesn't fit";
    }

    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
