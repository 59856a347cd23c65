package dev.casewright.cli.browse;

import dev.casewright.cli.console.Keyboard;
import dev.casewright.cli.console.Prompt;
import dev.casewright.cli.console.Script;
import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jline.reader.impl.DefaultParser;

/** The curation shell: reads commands until there are no more. A slip gets a message, and changes nothing. */
public final class Browser {
    private final Screen screen;
    private final Places places;
    private final Generator generator;
    private final Commands commands;
    private final Help help;
    private boolean leaving;

    /** Whether the last {@code open} or {@code goto} failed. */
    private boolean astray;

    public Browser(Screen screen, Map<String, String> environment, Generator generator) {
        Pages pages = new Pages();
        this.screen = screen;
        this.places = new Places(environment);
        this.generator = generator;
        this.commands = new Commands(screen, pages);
        this.help = new Help(pages.curators());
    }

    /** False if the file holds no puzzle. One that can't be read raises {@link BadInputException}. */
    public boolean open(String file) {
        return commands.open(places.path(file));
    }

    public void runAtKeyboard() throws IOException {
        Completions completions = new Completions(help, places, generator.sources());
        try (Keyboard keyboard = new Keyboard(new DefaultParser(), completions, places.history())) {
            keyboard.interruptOnCtrlC();
            // A puzzle is longer than the screen, so its header has scrolled away.
            keyboard.label(commands::place);
            screen.show("\nType help for the commands, and quit to leave.");
            run(keyboard, true);
        }
    }

    public void runFrom(InputStream lines) throws IOException {
        try (Prompt script = new Script(lines, screen::show)) {
            run(script, false);
        }
    }

    private void run(Prompt prompt, boolean watched) throws IOException {
        for (String line = prompt.next(); line != null; line = leaving ? null : prompt.next()) {
            String typed = line.strip();
            try {
                if (!typed.isEmpty() && !typed.startsWith("#")) {
                    obey(Order.parse(typed), watched);
                }
            } catch (BadInputException e) {
                if (!Thread.currentThread().isInterrupted()) {
                    screen.complain(String.valueOf(e.getMessage()));
                }
            }
            if (Thread.interrupted()) {
                screen.show("\nStopped.");
            }
        }
    }

    private void obey(Order order, boolean watched) {
        List<String> words = order.arguments();
        switch (order.verb()) {
            case OPEN -> {
                astray = true;
                astray = !open(words.get(0));
            }
            case GOTO -> {
                astray = true;
                commands.go(order);
                astray = false;
            }
            case NEXT -> commands.step(1);
            case PREV -> commands.step(-1);
            case SHOW -> commands.showAgain();
            case ANSWER -> commands.answer();
            case GEN -> commands.afresh(order);
            case SIM -> commands.simulate();
            case INFO -> commands.info();
            case LIST -> commands.list(order);
            case KEEP -> commands.keep(order.has(0) ? places.path(words.get(0)) : null);
            case UNKEEP -> unkeep(watched);
            case KEPT -> commands.kept();
            case CHECK -> commands.check();
            case PUZZLEGEN -> generate(words);
            case HELP -> screen.show(order.has(0) ? help.on(words.get(0)) : help.overview());
            case QUIT -> leaving = true;
        }
    }

    private void generate(List<String> words) {
        screen.note(generator
                .command()
                .applyAsInt(words.stream().map(places::expand).toList()));
        commands.catchUp();
    }

    /** A script can't see that it failed to reach a puzzle, and would delete the wrong one. */
    private void unkeep(boolean watched) {
        if (astray && !watched && commands.prunes()) {
            throw Order.slip("nothing was deleted: the last open or goto failed, so this may not be the puzzle meant");
        }
        commands.unkeep();
    }
}
