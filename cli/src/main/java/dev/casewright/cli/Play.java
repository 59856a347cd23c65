package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.cli.play.Game;
import dev.casewright.cli.play.Playable;
import dev.casewright.cli.play.Shell;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code play}. */
@Command(name = "play", description = "Plays a new case, or one from a file, in the terminal. It needs no services.")
final class Play implements Callable<Integer> {
    private static final int MAX_NUMBER = 1_000_000_000;
    private static final List<String> WITH_A_FILE = List.of("--number", "--guided", "--no-model");

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Records from generate case --json.")
    @Nullable
    String file;

    @Option(names = "--number", paramLabel = "N", description = "Which record of the file. Default 1.")
    @Nullable
    Integer number;

    @Option(names = "--guided", description = "A mark that the open clues don't prove is refused.")
    boolean guided;

    @Option(
            names = "--seed",
            paramLabel = "TEXT",
            description = "The same seed and options give the same case. Default: a new one.")
    @Nullable
    String seed;

    @Mixin
    CaseFlags flags = new CaseFlags();

    Play(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (file != null) {
            return playFrom(file);
        }
        Workshop workshop;
        PuzzleRecord record;
        try {
            workshop = new Workshop(flags, terminal);
            record = draw(workshop);
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
        play(record, workshop);
        if (seed == null && !workshop.isFreeText()) {
            terminal.tell("To play this case again, add --seed " + record.seed());
        }
        return Exit.DONE;
    }

    private PuzzleRecord draw(Workshop workshop) {
        if (number != null) {
            throw new BadInputException("number", "picks a record from a file, and no file is given");
        }
        JsonNode options = Game.setUp(workshop.options(), guided).options();
        List<String> drawn = new ArrayList<>();
        CasePress press = new CasePress(options, Seeds.givenOrNew(seed), workshop.studio());
        workshop.announce();
        press.run(1, 1, Json::text, drawn::addAll);
        workshop.report();
        return Json.bind(Json.parse(drawn.get(0)), PuzzleRecord.class);
    }

    private int playFrom(String name) throws IOException {
        checkOptionsFor(name);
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
        try {
            record = Objects.requireNonNull(document).read(Playable::of);
        } catch (BadInputException e) {
            terminal.complain(name + ", " + e.getMessage());
            return Exit.WANTING;
        }
        play(record, new Workshop(flags, terminal));
        return Exit.DONE;
    }

    private void checkOptionsFor(String name) {
        if (name.equals(Source.STANDARD_INPUT)) {
            throw new BadInputException("", "commands come from standard input, so the case has to be in a file");
        }
        for (OptionSpec option :
                Objects.requireNonNull(spec).commandLine().getParseResult().matchedOptions()) {
            if (!WITH_A_FILE.contains(option.longestName())) {
                throw new BadInputException(option.longestName(), "describes a new case, so it doesn't go with a file");
            }
        }
    }

    private void play(PuzzleRecord record, Workshop workshop) throws IOException {
        Game game;
        try {
            game = new Game(record, guided, workshop.studio());
        } catch (BadInputException e) {
            throw CaseFlags.asTyped(e);
        }
        Shell shell = new Shell(game, terminal::print, terminal::tell);
        if (terminal.isInteractive()) {
            shell.playAtKeyboard();
        } else {
            shell.playFrom(terminal.in());
        }
        workshop.report();
    }
}
