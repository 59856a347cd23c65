package dev.casewright.cli;

import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Playable;
import dev.casewright.cli.play.Shell;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Field;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code play}. Each kind brings a {@link Host}. */
@Command(name = "play", description = "Plays a new puzzle, or one from a file, in the terminal. It needs no services.")
final class Play implements Callable<Integer> {
    private static final int MAX_NUMBER = 1_000_000_000;

    private final Terminal terminal;
    private final Hosts hosts = new Hosts();

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Records from generate --json.")
    @Nullable
    String file;

    @Option(names = "--number", paramLabel = "N", description = "Which record of the file. Default 1.")
    @Nullable
    Integer number;

    @Option(names = "--kind", paramLabel = "KIND", description = "The kind of a new puzzle. Default: the first below.")
    @Nullable
    String kind;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "The same seed and options give the same puzzle. Default: a new one.")
    @Nullable
    String seed;

    private Play(Terminal terminal) {
        this.terminal = terminal;
    }

    static CommandLine on(Terminal terminal) {
        Play play = new Play(terminal);
        CommandLine command = new CommandLine(play);
        play.hosts.offerIn(command.getCommandSpec());
        return command;
    }

    @Override
    public Integer call() throws IOException {
        return file == null ? playNew() : playFrom(file);
    }

    private int playNew() throws IOException {
        if (number != null) {
            throw new BadInputException("--number", "picks a record from a file, and no file is given");
        }
        Host host = hosts.named(new Field("--kind", kind == null ? MissingNode.getInstance() : TextNode.valueOf(kind)));
        typedOptions().forEach(option -> hosts.hand(option, host));
        PuzzleRecord record = host.draw(seedToUse(), terminal);
        play(host, record);
        if (seed == null && host.isRepeatable()) {
            terminal.tell("To play this puzzle again, add --seed " + record.seed());
        }
        return Exit.DONE;
    }

    private String seedToUse() {
        try {
            return Seeds.givenOrNew(seed);
        } catch (BadInputException e) {
            throw new BadInputException("--seed", e.reason());
        }
    }

    private int playFrom(String name) throws IOException {
        if (name.equals(Source.STANDARD_INPUT)) {
            throw new BadInputException("", "commands come from standard input, so the puzzle has to be in a file");
        }
        int wanted = number == null ? 1 : new Field("--number", IntNode.valueOf(number)).integer(1, MAX_NUMBER);
        Document document = null;
        try (Source source = Source.open(name, terminal)) {
            for (int seen = 0; seen < wanted; seen++) {
                document = source.next();
                if (document == null) {
                    terminal.complain(name + (seen == 0 ? " is empty" : " ends after record " + seen));
                    return Exit.WANTING;
                }
            }
        }
        PuzzleRecord record;
        Host host;
        try {
            host = Objects.requireNonNull(document).read(entry -> hosts.named(entry.get("kind")));
            record = document.read(entry -> {
                host.check(entry);
                return Playable.of(entry, host::dialogue);
            });
        } catch (BadInputException e) {
            terminal.complain(name + ", " + e.getMessage());
            return Exit.WANTING;
        }
        typedOptions().forEach(option -> handWithAFile(option, host));
        play(host, record);
        return Exit.DONE;
    }

    private void handWithAFile(OptionSpec option, Host host) {
        hosts.hand(option, host);
        String name = option.longestName();
        if (!name.equals("--number") && !host.optionsOfPlay().contains(name)) {
            throw new BadInputException(name, "describes a new puzzle, so it doesn't go with a file");
        }
    }

    private List<OptionSpec> typedOptions() {
        return Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptions();
    }

    private void play(Host host, PuzzleRecord record) throws IOException {
        Game game = host.begin(record, terminal);
        Shell shell = new Shell(game, host.dialogue(game), terminal::print, terminal::tell);
        if (terminal.isInteractive()) {
            shell.playAtKeyboard();
        } else {
            shell.playFrom(terminal.in());
        }
        host.end();
    }
}
