package dev.casewright.cli.play;

import dev.casewright.cli.console.Keyboard;
import dev.casewright.cli.console.Prompt;
import dev.casewright.cli.console.Script;
import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.kinds.RefusedException;
import dev.casewright.mystery.casefile.Story;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;

/** Plays a game from its opening page to its debrief. A slip gets a message, and changes nothing. */
public final class Shell {
    private final Game game;
    private final Consumer<String> out;
    private final Consumer<String> err;
    private boolean leaving;

    public Shell(Game game, Consumer<String> out, Consumer<String> err) {
        this.game = game;
        this.out = out;
        this.err = err;
    }

    public void playAtKeyboard() throws IOException {
        // An apostrophe is ordinary text in a note.
        Parser words = new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]);
        try (Prompt prompt = new Keyboard(words, (before, typed) -> completions(before), null)) {
            play(prompt, true);
        }
    }

    public void playFrom(InputStream commands) throws IOException {
        try (Prompt prompt = new Script(commands, this::show)) {
            play(prompt, false);
        }
    }

    /** With {@code redrawing}, the grid is shown whenever it changes. */
    void play(Prompt prompt, boolean redrawing) throws IOException {
        show(opening(game.desk()));
        while (!leaving && !game.isOver()) {
            String line = prompt.next();
            if (line == null) {
                return;
            }
            try {
                obey(Names.tidy(line), redrawing);
            } catch (BadInputException e) {
                complain(String.valueOf(e.getMessage()));
            } catch (RefusedException e) {
                complain(e.getMessage() + remedy(e.code()));
            }
        }
        if (game.isOver()) {
            show("\n" + Debrief.of(game.reckoning()));
        }
    }

    List<String> completions(List<String> before) {
        Desk desk = game.desk();
        String first = before.isEmpty() ? "help" : Names.key(before.get(0));
        Stream<String> items = desk.items().stream().map(Piece::name);
        Stream<String> words = switch (first) {
            case "help" -> Stream.of(Verb.values()).map(Verb::word);
            case "give" -> Stream.of("up");
            case "read" -> desk.pieces(Piece.FILE).stream().map(Piece::name);
            case "restore", "forget" -> game.snapshots().stream();
            case "confront" -> before.size() > 2 ? Commands.STANCES.stream() : items;
            case "link", "unlink", "erase", "accuse" -> desk.pieces().stream().map(Piece::name);
            default -> items;
        };
        return words.toList();
    }

    private void obey(String line, boolean redrawing) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        if (line.length() > Prompt.MAX_LINE) {
            throw Words.slip("a line is at most " + Prompt.MAX_LINE + " characters");
        }
        Desk before = game.desk();
        Commands commands = new Commands(game, before);
        if (!beginsWithVerb(line) && Moves.isMark(line)) {
            show(commands.marks(line));
        } else {
            Words words = new Words(line);
            Verb verb = Verb.read(words);
            show(commands.run(verb, words));
            leaving = verb == Verb.QUIT;
        }
        if (!game.isOver()) {
            showChanges(before, game.desk(), redrawing);
        }
    }

    private void showChanges(Desk before, Desk after, boolean redrawing) {
        if (redrawing && !Grid.of(after).equals(Grid.of(before))) {
            show("\n" + Grid.of(after));
        }
        List<Story.CaseFile> opened = after.story().files().stream()
                .filter(file -> !before.story().files().contains(file))
                .toList();
        if (!opened.isEmpty()) {
            show("\nNow open to read:\n" + Pages.files(opened));
        }
    }

    private static boolean beginsWithVerb(String line) {
        return Stream.of(Verb.values())
                .flatMap(verb -> verb.aliases().stream())
                .anyMatch(word -> new Words(line).skip(word));
    }

    private static String opening(Desk desk) {
        return Pages.story(desk) + "\n\nThe files:\n" + Pages.files(desk.story().files()) + "\n\n"
                + Text.wrap("Start with read 1, or clues. Mark the grid with is and not, and then accuse. You have "
                        + Text.count(desk.attemptsLeft(), "attempt") + "."
                        + (desk.isStaged() ? " Some files are held back: confront a suspect to open theirs." : "")
                        + (desk.isGuided() ? " Only marks that the open clues prove are taken." : "")
                        + " Type help for every command.");
    }

    private static String remedy(String code) {
        return switch (code) {
            case "inadmissible", "better-evidence" ->
                "\nYou can name files and items as you accuse: accuse NAME f1 ITEM";
            case "name-taken", "too-many-snapshots" -> "\nTo delete one: forget NAME";
            default -> "";
        };
    }

    private void complain(String message) {
        Text.wrap(message).lines().forEach(err);
    }

    private void show(String text) {
        out.accept(Text.harmless(text));
    }
}
