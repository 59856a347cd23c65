package dev.casewright.cli.play;

import dev.casewright.cli.console.Keyboard;
import dev.casewright.cli.console.Prompt;
import dev.casewright.cli.console.Script;
import dev.casewright.cli.console.Text;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.kinds.RefusedException;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;

/** Plays a game of any kind from its opening page to its debrief. A slip gets a message, and changes nothing. */
public final class Shell {
    private final Game game;
    private final Dialogue dialogue;
    private final Consumer<String> out;
    private final Consumer<String> err;
    private boolean leaving;

    public Shell(Game game, Dialogue dialogue, Consumer<String> out, Consumer<String> err) {
        this.game = game;
        this.dialogue = dialogue;
        this.out = out;
        this.err = err;
    }

    public void playAtKeyboard() throws IOException {
        // An apostrophe is ordinary text in a note.
        Parser words = new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]);
        try (Prompt prompt = new Keyboard(words, (before, typed) -> dialogue.completions(before), null)) {
            play(prompt, true);
        }
    }

    public void playFrom(InputStream commands) throws IOException {
        try (Prompt prompt = new Script(commands, this::show)) {
            play(prompt, false);
        }
    }

    /** {@code redrawing} is for {@link Dialogue#obey}. */
    public void play(Prompt prompt, boolean redrawing) throws IOException {
        show(dialogue.opening());
        while (!leaving && !game.isOver()) {
            String line = prompt.next();
            if (line == null) {
                return;
            }
            try {
                obey(Names.tidy(line), redrawing);
            } catch (BadInputException e) {
                complain(String.valueOf(e.getMessage()));
            } catch (MarkedSlip e) {
                e.excerpt().forEach(err);
                complain(String.valueOf(e.getMessage()));
            } catch (RefusedException e) {
                complain(String.valueOf(e.getMessage()));
                dialogue.remedy(e.code()).ifPresent(this::complain);
            }
        }
        if (game.isOver()) {
            show("\n" + dialogue.debrief(game.reckoning()));
        }
    }

    private void obey(String line, boolean redrawing) {
        if (line.isEmpty() || line.startsWith("#")) {
            return;
        }
        if (line.length() > Prompt.MAX_LINE) {
            throw Words.slip("a line is at most " + Prompt.MAX_LINE + " characters");
        }
        Dialogue.Reply reply = dialogue.obey(line, redrawing);
        show(reply.text());
        leaving = reply.leaving();
    }

    private void complain(String message) {
        Text.wrap(message).lines().forEach(err);
    }

    private void show(String text) {
        out.accept(Text.harmless(text));
    }
}
