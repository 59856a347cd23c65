package dev.casewright.cli.browse;

import dev.casewright.cli.console.Keyboard;
import dev.casewright.cli.console.Prompt;
import dev.casewright.cli.console.Script;
import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jline.reader.impl.DefaultParser;

/** The curation shell: reads commands until there are no more. A slip gets a message, and changes nothing. */
public final class Browser {
    private final Screen screen;
    private final Places places;
    private final Generator generator;
    private final Commands commands;
    private final Help help;
    private boolean leaving;

    /** The commands that have failed, and not succeeded since. */
    private final Set<Verb> failed = EnumSet.noneOf(Verb.class);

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
            // A line that can't be understood may have been meant to open a file.
            Verb verb = Verb.OPEN;
            try {
                if (!typed.isEmpty() && !typed.startsWith("#")) {
                    Order order = Order.parse(typed);
                    verb = order.verb();
                    failed.remove(verb);
                    obey(order, watched);
                }
            } catch (BadInputException e) {
                failed.add(verb);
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
                failed.clear();
                if (!open(words.get(0))) {
                    failed.add(Verb.OPEN);
                }
            }
            case GOTO -> commands.go(order);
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

    /** A script can't see that it failed to reach a file, a puzzle or a collection, and would delete the wrong one. */
    private void unkeep(boolean watched) {
        if (!watched && Stream.of(Verb.OPEN, Verb.GOTO, Verb.KEEP).anyMatch(failed::contains) && commands.prunes()) {
            throw Order.slip("nothing was deleted: an earlier command failed, so this may not be the puzzle or the"
                    + " file meant; open the file again to go on");
        }
        commands.unkeep();
    }
}
