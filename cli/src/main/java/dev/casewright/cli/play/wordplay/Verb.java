package dev.casewright.cli.play.wordplay;

import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import java.util.List;

/** The commands, in the order of the help page. */
enum Verb implements Usage {
    PLAY(
            "8D WORD",
            "Lays a word: 8D reads across from row 8, column D, and D8 reads down. You may leave out play. Spell out the tiles played through, or put dots for them. Among capitals, a small letter is a blank: 8D WORd."),
    EXCHANGE("TILES", "Puts tiles back, with ? for a blank. Also: -UVV", "swap", "trade"),
    PASS("", "Plays nothing, if nothing else can be done."),
    BOARD("", "Shows the position again, and your tries.", "show", "s", "tries"),
    SHUFFLE("", "Shows the rack in another order.", "rack"),
    HINT("", "The area, then the length, then the first letter. Each costs score."),
    GIVE("up", "Ends the game and shows the best plays."),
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
