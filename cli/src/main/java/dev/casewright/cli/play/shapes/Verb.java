package dev.casewright.cli.play.shapes;

import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import java.util.List;

/** The commands, in the order of the help page. */
enum Verb implements Usage {
    YES("", "Says that the next row fits."),
    NO("", "Says that it doesn't.", "n"),
    TRY(
            "ROW",
            "Asks about a row of your own, such as:\ntry red star, blue star, red plus, black heart\nor in the short codes that key lists: try rs bs rp kh",
            "test"),
    STATE("RULE", "States the rule, such as:\nstate there are at least 2 stars", "rule", "guess"),
    ROWS("", "All the rows so far, and the next one.", "show"),
    RULES("", "Lists the rules that the hidden one is among. state takes their ids too."),
    LANGUAGE("", "How to word a rule, with examples.", "grammar"),
    KEY("", "The colours, types and corners, and their short codes.", "codes"),
    HINT("", "A row worth trying, in up to three steps. Each costs score."),
    GIVE("up", "Ends the game and shows the answer."),
    HELP("[COMMAND]", "Lists every command, or explains one.", "?"),
    QUIT("", "Leaves without the answer. The game is not kept.", "exit");

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of strings.
    private final Entry entry;

    Verb(String arguments, String meaning, String... synonyms) {
        entry = new Entry(arguments, meaning, String.join(" ", synonyms));
    }

    @Override
    public Entry entry() {
        return entry;
    }

    static Verb read(Words words) {
        return words.take("command", List.of(values()), Verb::aliases);
    }
}
