package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import dev.casewright.logic.generate.PuzzleGenerator;
import dev.casewright.shapes.puzzle.ShapesDrawer;
import dev.casewright.wordplay.puzzle.WordplayDrawer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: puts the commands together, and turns each failure into one message and an exit status. */
@Command(
        name = "casewright",
        description = "Makes, proves, narrates and serves deduction puzzles.",
        mixinStandardHelpOptions = true,
        versionProvider = Casewright.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        scope = ScopeType.INHERIT,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:Done.", "1:The input was read and found wanting.", "2:Wrong usage, or unreadable input."})
public final class Casewright {
    private Casewright() {}

    public static void main(String[] args) {
        // System.out would hide a closed pipe, and a long run would go on with nobody reading.
        System.exit(run(
                new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, System.getenv()), args));
    }

    static int run(Terminal terminal, String... args) {
        CommandLine root = new CommandLine(new Casewright())
                .addSubcommand(new CommandLine(new Generate())
                        .addSubcommand(new GenerateCase(terminal))
                        .addSubcommand(new GenerateShapes(terminal))
                        .addSubcommand(new GameSources.Bots(terminal))
                        .addSubcommand(new GameSources.Files(terminal))
                        .addSubcommand(new GameSources.Woogles(terminal))
                        .addSubcommand(new GameSources.CrossTables(terminal)))
                .addSubcommand(new Solve(terminal))
                .addSubcommand(new Tell(terminal))
                .addSubcommand(Play.on(terminal))
                .addSubcommand(new Browse(terminal))
                .addSubcommand(new Export(terminal))
                .addSubcommand(ThemeCommands.on(terminal))
                .addSubcommand(ModelCheck.on(terminal))
                .addSubcommand(
                        Launched.on(terminal, "up", "Starts Kafka, PostgreSQL and the five services on this machine."))
                .addSubcommand(Launched.on(terminal, "dead-letters", "Lists and replays what a service gave up on."))
                .addSubcommand(Launched.on(terminal, "backup", "Dumps the databases of a running stack."))
                .addSubcommand(Launched.on(terminal, "restore", "Restores a backup."))
                .registerConverter(Integer.class, Casewright::wholeNumber)
                .registerConverter(BigDecimal.class, Casewright::number)
                .setExpandAtFiles(false)
                .setOut(terminal.helpWriter())
                .setParameterExceptionHandler((fault, given) -> misused(terminal, fault, List.of(given)))
                .setExecutionExceptionHandler((fault, command, parsed) -> failed(terminal, fault));
        return root.execute(OneDash.widen(root, args));
    }

    private static int misused(Terminal terminal, ParameterException fault, List<String> given) {
        CommandLine command = fault.getCommandLine();
        terminal.complain(String.valueOf(fault.getMessage()).replaceFirst("^Error: ", ""));
        if (fault instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            List<String> known = unmatched.isUnknownOption()
                    ? List.copyOf(command.getCommandSpec().optionsMap().keySet())
                    : List.copyOf(command.getSubcommands().keySet());
            if (!unmatched.isUnknownOption() && given.contains("--filter")) {
                terminal.complain("a filter with spaces goes in quotes, as in --filter 'tag = NAME'");
            } else if (!known.isEmpty()) {
                terminal.complain(Names.advice(unmatched.getUnmatched().get(0), known));
            }
        }
        if (command.getSubcommands().isEmpty()) {
            terminal.tell("See " + command.getCommandSpec().qualifiedName() + " --help.");
        } else {
            command.getUsageMessage().lines().forEach(terminal::tell);
        }
        return Exit.MISUSED;
    }

    private static int failed(Terminal terminal, Exception fault) {
        if (fault instanceof Terminal.OutputLostException lost && lost.isClosedPipe()) {
            return Exit.DONE;
        }
        boolean foreseen = fault instanceof BadInputException || fault instanceof Terminal.OutputLostException;
        terminal.complain(foreseen ? String.valueOf(fault.getMessage()) : "a fault in Casewright itself: " + fault);
        return Exit.MISUSED;
    }

    private static Integer wholeNumber(String text) {
        try {
            return Integer.valueOf(text.strip());
        } catch (NumberFormatException e) {
            throw new TypeConversionException(
                    Names.quote(text) + (text.matches("-?\\d+") ? " is far out of range" : " is not a whole number"));
        }
    }

    private static BigDecimal number(String text) {
        if (!text.strip().matches("-?(\\d{1,18}|\\d{0,18}\\.\\d{1,18})")) {
            throw new TypeConversionException(Names.quote(text) + " is not a number such as 10 or 7.5");
        }
        return new BigDecimal(text.strip());
    }

    @Command(
            name = "generate",
            aliases = "puzzlegen",
            description = "Draws puzzles, and mines for those that match a filter.",
            synopsisSubcommandLabel = "SOURCE",
            commandListHeading = "Sources:%n")
    static final class Generate {}

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version =
                    Objects.requireNonNullElse(Casewright.class.getPackage().getImplementationVersion(), "unpackaged");
            return new String[] {
                "Casewright " + version + ", case generator " + PuzzleGenerator.VERSION + ", shapes generator "
                        + ShapesDrawer.VERSION + ", wordplay generator " + WordplayDrawer.VERSION
            };
        }
    }
}
