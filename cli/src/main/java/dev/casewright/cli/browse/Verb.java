package dev.casewright.cli.browse;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import dev.casewright.input.Names;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands, in the order of the help page. Only whole words are taken, since one of them deletes. */
enum Verb {
    OPEN("FILE", 1, 1, "", "Opens a collection at its first puzzle."),
    NEXT("", 0, 0, "n", "Goes to the next puzzle."),
    PREV("", 0, 0, "p", "Goes back one."),
    GOTO("N", 1, 1, "", "Goes to puzzle N. The number alone does too."),
    SHOW("", 0, 0, "s", "Shows the puzzle again, with no spoilers."),
    ANSWER("", 0, 0, "", "Reveals the stored answer."),
    GEN("[N]", 0, 1, "", "Asks the engine afresh for the top N plays, or the first N steps of the proof."),
    SIM("", 0, 0, "", "Ranks the top plays by simulation, in a kind that has plays."),
    INFO("", 0, 0, "", "All but the answer: every tag and stat, the origin and the seed. These may spoil."),
    LIST(
            "[FROM [TO]]",
            0,
            2,
            "",
            "An index with no spoilers. -> marks this puzzle, and * the kept ones. For the whole of a long file: list all."),
    KEEP("[FILE]", 0, 1, "", "Appends this puzzle to FILE, which is then the collection in use."),
    UNKEEP("", 0, 0, "", "Takes it out of the collection. With none in use, deletes it from the open file."),
    KEPT("", 0, 0, "", "Which collection is in use, and how many it holds."),
    CHECK("", 0, 0, "", "Reads every line of the open file in full, and lists the damaged ones."),
    PUZZLEGEN(
            "SOURCE ...",
            0,
            Integer.MAX_VALUE,
            "generate",
            "Mines puzzles, as on the command line. For its options: puzzlegen SOURCE --help."),
    HELP(
            "[TOPIC]",
            0,
            1,
            "?",
            "This page, or one on a command, a tag, a stat, or: " + String.join(", ", Help.TOPICS) + "."),
    QUIT("", 0, 0, "exit", "Leaves, as Ctrl-D does. What you kept is already saved.");

    private final String arguments;
    private final int least;
    private final int most;
    private final String synonym;
    private final String meaning;

    Verb(String arguments, int least, int most, String synonym, String meaning) {
        this.arguments = arguments;
        this.least = least;
        this.most = most;
        this.synonym = synonym;
        this.meaning = meaning;
    }

    static Optional<Verb> find(String typed) {
        String key = Names.key(typed);
        return Stream.of(values())
                .filter(verb -> verb.word().equals(key) || (!key.isEmpty() && verb.synonym.equals(key)))
                .findFirst();
    }

    static Verb named(String typed) {
        return find(typed)
                .orElseGet(
                        () -> new Field("", TextNode.valueOf(typed)).choice("command", List.of(values()), Verb::word));
    }

    static List<String> words() {
        return Stream.of(values()).map(Verb::word).toList();
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean takes(int count) {
        return least <= count && count <= most;
    }

    boolean takesFile() {
        return arguments.contains("FILE");
    }

    String usage() {
        return (word() + " " + arguments).strip();
    }

    List<String> helpRow() {
        return List.of(usage(), meaning + (synonym.isEmpty() ? "" : " Also: " + synonym));
    }
}
