package dev.casewright.cli.play.shapes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Routines;
import dev.casewright.cli.play.Usage;
import dev.casewright.input.Field;
import dev.casewright.shapes.print.PlainText;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the player is shown. It is drawn from the referee's view alone, so it can't give the rule away. */
final class Pages {
    private Pages() {}

    static String opening(JsonNode view) {
        return String.join(
                "\n\n",
                Text.heading(view.at("/story/title").asText()),
                Text.wrap("A hidden rule decides whether a row of four shapes fits. To win, say yes or no rightly to "
                        + view.path("goal").asInt()
                        + " rows running, or state the rule."),
                Usage.help(Verb.YES, Verb.NO, Verb.TRY, Verb.STATE, Verb.LANGUAGE, Verb.HINT, Verb.HELP),
                PlainText.key(),
                table(view));
    }

    /** Every row so far, and what is asked next. */
    static String table(JsonNode view) {
        return PlainText.examples(rows(view), 1) + standing(view);
    }

    /** The same with only the newest row. */
    static String latest(JsonNode view) {
        List<Example> rows = rows(view);
        return PlainText.examples(rows.subList(rows.size() - 1, rows.size()), rows.size()) + standing(view);
    }

    static String key() {
        return PlainText.key() + "\n\n"
                + Text.wrap("A short code is a colour's letter and then a type's, such as kq for a black square.")
                + "\n"
                + Text.hang("  ", codes(Colour.ALL.stream().map(colour -> colour.code() + " " + colour.label())))
                + "\n" + Text.hang("  ", codes(Type.ALL.stream().map(type -> type.code() + " " + type.label())));
    }

    static String debrief(JsonNode game) {
        JsonNode debrief = game.path("debrief");
        List<JsonNode> rows = debrief.path("rows").valueStream().toList();
        int examples = game.at("/puzzle/examples").size();
        String lessons = IntStream.range(0, rows.size())
                .filter(i -> i < examples
                        || !rows.get(i).path("ruledOut").isEmpty()
                        || game.path("seen").path(i - examples).has("rule"))
                .mapToObj(rows::get)
                .map(row -> Text.wrap(row.path("text").asText()))
                .collect(Collectors.joining("\n\n"));
        return String.join(
                "\n\n",
                Text.heading(headline(debrief.path("ending").asText())),
                Text.wrap(debrief.path("summary").asText()),
                PlainText.examples(rows.stream().map(Pages::example).toList(), 1),
                lessons,
                Routines.score(game));
    }

    private static String standing(JsonNode view) {
        JsonNode left = view.path("left");
        String budget = "Misses left: " + left.path("misses") + ". Rows to try: " + left.path("experiments")
                + ". Statements: " + left.path("statements") + ".";
        if (!view.has("next")) {
            return "\n\n" + budget + "\nOnly stating the rule can win now.";
        }
        return "\nNext ?     " + PlainText.row(Row.read(Field.root(view).get("next")))
                + "\n\nStreak: " + view.path("streak") + " of " + view.path("goal") + ". " + budget
                + "\nDoes the next row fit? Type yes or no.";
    }

    private static String headline(String ending) {
        return switch (ending) {
            case "solved" -> "You win";
            case "out-of-attempts" -> "The rule wins";
            default -> "The answer";
        };
    }

    private static List<Example> rows(JsonNode view) {
        return Stream.of(view.at("/puzzle/examples"), view.path("seen"))
                .flatMap(JsonNode::valueStream)
                .map(Pages::example)
                .toList();
    }

    private static Example example(JsonNode json) {
        return new Example(
                Row.read(Field.root(json).get("row")), json.path("fits").asBoolean());
    }

    private static String codes(Stream<String> codes) {
        return codes.collect(Collectors.joining(", "));
    }
}
