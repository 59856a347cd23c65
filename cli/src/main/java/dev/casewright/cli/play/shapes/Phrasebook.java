package dev.casewright.cli.play.shapes;

import dev.casewright.cli.console.Text;
import java.util.List;

/** The rule language by example. */
final class Phrasebook {
    /** A topic, and then rules that can be stated as they stand. */
    static final List<List<String>> TOPICS = List.of(
            List.of("How many", "there is a yellow heart", "there are at least 2 stars", "there are no red shapes"),
            List.of("Variety", "there are at most 2 different colours"),
            List.of("More, fewer", "there are more reds than blues"),
            List.of("A place", "the last shape is blue or green", "the second shape has at least 4 corners"),
            List.of(
                    "Two places",
                    "the ends have the same type",
                    "the first shape has more corners than the last shape"),
            List.of("Every, no", "every red shape is a star", "no star is next to a heart"),
            List.of("Neighbours", "some neighbours have the same colour"),
            List.of("Any two", "any two shapes of the same type have the same colour", "exactly 1 pair is identical"),
            List.of("Order", "the shapes read the same backwards", "the corners never rise"),
            List.of(
                    "Joined",
                    "there is a star and there is no heart",
                    "not (there is a plus or the ends are identical)",
                    "if there is a star then there is a square"));

    private Phrasebook() {}

    static String page() {
        return Text.wrap("Type state and a sentence like one of these. Swap in any colour, type, place or number."
                        + " Only the meaning counts: any wording that picks out the same rows wins.")
                + "\n\n"
                + Text.table(TOPICS.stream()
                        .map(topic -> List.of(topic.get(0), String.join("\n", topic.subList(1, topic.size()))))
                        .toList());
    }
}
