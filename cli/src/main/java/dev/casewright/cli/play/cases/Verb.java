package dev.casewright.cli.play.cases;

import dev.casewright.cli.play.Usage;
import dev.casewright.cli.play.Words;
import java.util.List;

/** The commands, in the order of the help page. */
enum Verb implements Usage {
    STORY("", "The plot and the question."),
    CAST("", "Who is who."),
    GLOSSARY("", "Exactly what the clues' phrases mean."),
    FILES("", "Lists the open files."),
    READ("FILE...", "Reads files, by id or number, or all of them."),
    CLUES("", "The clues of the open files, without the prose."),
    GRID("", "Draws your logic grid."),
    IS("NAME NAME...", "Marks the first name as going with the others."),
    NOT("NAME NAME...", "Marks it as going with none of them."),
    CLEAR("NAME NAME...", "Takes those marks off."),
    LINK("NAME NAME [LABEL]", "Links any two things, such as a file and a suspect."),
    UNLINK("NAME NAME", "Removes a link."),
    NOTE("TEXT", "Pins up a note, which you can link by its id."),
    ERASE("NOTE", "Takes a note down."),
    BOARD("", "Lists your notes and links.", "notes", "links"),
    UNDO("", "Takes back a move."),
    REDO("", "Makes it again."),
    SAVE("NAME", "Keeps a snapshot of the board and its history."),
    RESTORE("NAME", "Goes back to a snapshot."),
    SNAPSHOTS("", "Lists them."),
    FORGET("NAME", "Deletes one."),
    HINT("", "A nudge. Ask again for more, up to three times. Each costs score."),
    APPLY("", "Makes the marks or the link that a third hint spelled out."),
    CONFRONT("SUSPECT SECRET STANCE", "In a staged case: accuse, comfort or question someone about their secret."),
    ACCUSE("SUSPECT [FILE...]", "Names the culprit, with evidence. Their row comes from your grid, or add its items."),
    GIVE("up", "Ends the game and shows the answer."),
    HELP("[COMMAND]", "This page.", "?"),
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
