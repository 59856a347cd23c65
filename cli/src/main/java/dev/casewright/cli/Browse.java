package dev.casewright.cli;

import dev.casewright.cli.browse.Browser;
import dev.casewright.cli.browse.Generator;
import dev.casewright.cli.browse.Screen;
import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code browse}. */
@Command(
        name = "browse",
        aliases = "puzzle",
        customSynopsis = "casewright browse [[open] FILE]",
        description = {
            "Looks through a file of puzzles without spoilers, and keeps the good ones.",
            "Commands are typed, or come from a pipe. The command help lists them."
        })
final class Browse implements Callable<Integer> {
    private static final String GENERATE = "generate";

    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", arity = "0..*", description = "Records from generate --out, one a line.")
    List<String> words = new ArrayList<>();

    Browse(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<String> files =
                words.size() > 1 && words.get(0).equalsIgnoreCase("open") ? words.subList(1, words.size()) : words;
        if (files.size() > 1) {
            throw new BadInputException("", "browse opens one file; its other commands are typed once it has started");
        }
        if (files.contains(Source.STANDARD_INPUT)) {
            throw new BadInputException("", "commands come from standard input, so the puzzles have to be in a file");
        }
        Screen screen = new Screen(terminal::print, terminal::tell);
        Browser browser = new Browser(screen, terminal.environment(), generator());
        if (!files.isEmpty() && !browser.open(files.get(0))) {
            return screen.status();
        }
        if (terminal.isInteractive()) {
            browser.runAtKeyboard();
            return Exit.DONE;
        }
        browser.runFrom(terminal.in());
        return screen.status();
    }

    private Generator generator() {
        CommandLine generate = Objects.requireNonNull(spec).root().subcommands().get(GENERATE);
        return new Generator(
                Objects.requireNonNull(generate).getSubcommands(),
                arguments -> Casewright.run(
                        terminal.withoutInput(),
                        Stream.concat(Stream.of(GENERATE), arguments.stream()).toArray(String[]::new)));
    }
}
