package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.Examiners;
import dev.casewright.wordplay.puzzle.WordplayRecord;
import java.io.File;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code solve}. */
@Command(
        name = "solve",
        description =
                "Checks, solves, grades and explains each puzzle in a file. For rows of shapes, it names the rules that fit, and for a crossword position, the best plays.")
final class Solve implements Callable<Integer> {
    private static final int MAX_SECONDS = 3_600;

    private final Terminal terminal;
    private final Examiners examiners = new Examiners();

    @Parameters(
            paramLabel = "FILE",
            description =
                    "JSON, JSON Lines or YAML: puzzles, or objects with a puzzle field. Or lines of CGP, or in place of a file, one such line in quotes. - is standard input.")
    String file = Source.STANDARD_INPUT;

    @Option(names = "--json", description = "One line of JSON for each puzzle.")
    boolean json;

    @Option(names = "--steps", description = "Explain the solution step by step.")
    boolean steps;

    @Option(
            names = "--check",
            paramLabel = "ANSWER",
            description =
                    "Name the clues or examples that an answer breaks, or rank a play. A file, - or the JSON itself: "
                            + "a list of rows, an object with a solution field, a rule field or coordinates and tiles, or a record. A play may be typed as 8D WORD.")
    @Nullable
    String check;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "When to give up on a puzzle. Default: ${DEFAULT-VALUE}. At most " + MAX_SECONDS + ".")
    String seconds = String.valueOf(Examiner.TIME_LIMIT.toSeconds());

    @Option(
            names = "--lexicon",
            paramLabel = "FILE",
            description =
                    "For crossword positions: the words that may be played, whatever a position names. A file or a list's name.")
    @Nullable
    String lexicon;

    private @Nullable JsonNode wordList;

    Solve(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Duration limit = timeLimit();
        if (file.equals(Source.STANDARD_INPUT) && file.equals(check)) {
            throw new BadInputException("--check", "the puzzle and the answer can't both come from standard input");
        }
        if (lexicon != null) {
            WordplayFlags flags = new WordplayFlags();
            flags.lexicon = lexicon;
            wordList = flags.lexicon(terminal).reference();
        }
        try (Source puzzles = isTyped() ? Source.inline("the position", file) : Source.open(file, terminal);
                Answers answers = check == null ? null : new Answers(check, terminal)) {
            return solveAll(puzzles, answers, limit);
        }
    }

    /** Whether the argument is itself a puzzle. A path may have as many slashes as CGP, but seldom the spaces too. */
    private boolean isTyped() {
        return file.contains(" ") && examiners.entryOf(file).isPresent() && !new File(file).exists();
    }

    private int solveAll(Source puzzles, @Nullable Answers answers, Duration limit) {
        long count = 0;
        boolean allPass = true;
        for (Document document = puzzles.next(); document != null; document = puzzles.next()) {
            if (answers != null) {
                answers.advance();
            }
            Examiner.Findings report = report(document, answers, limit);
            allPass &= report.passes();
            count++;
            terminal.print(json ? Json.text(report.json()) : heading(count, document) + report.text());
        }
        String complaint = count == 0
                ? puzzles.name() + " is empty; expected a puzzle"
                : answers == null ? null : answers.surplus();
        if (complaint != null) {
            terminal.complain(complaint);
        }
        return allPass && complaint == null ? Exit.DONE : Exit.WANTING;
    }

    private Examiner.Findings report(Document document, @Nullable Answers answers, Duration limit) {
        try {
            Examiner.Question question = document.read(this::read);
            return (answers == null ? question : answers.addTo(question)).examine(steps, limit);
        } catch (BadInputException e) {
            return new Invalid(String.valueOf(e.getMessage()));
        }
    }

    private Examiner.Question read(Field entry) {
        Examiner examiner = examiners.of(entry);
        if (wordList == null || !examiner.kind().equals(WordplayRecord.KIND)) {
            return examiner.read(entry);
        }
        ObjectNode judged = entry.node().deepCopy();
        judged.putObject("options").set("lexicon", wordList);
        return examiner.read(Field.root(judged));
    }

    private Duration timeLimit() {
        String typed = seconds.strip();
        long millis = typed.matches("\\d{1,9}|\\d{0,9}\\.\\d{1,9}")
                ? new BigDecimal(typed).movePointRight(3).longValue()
                : 0;
        if (millis < 1 || millis > MAX_SECONDS * 1_000L) {
            throw new BadInputException(
                    "--time-limit",
                    "must be a number of seconds from 0.001 to " + MAX_SECONDS + ", not " + Names.quote(seconds));
        }
        return Duration.ofMillis(millis);
    }

    private static String heading(long number, Document document) {
        String line = document instanceof Document.Parsed ? " (line " + document.line() + ")" : "";
        return (number > 1 ? "\n" : "") + "Puzzle " + number + line + "\n";
    }

    private record Invalid(String error) implements Examiner.Findings {
        @Override
        public ObjectNode json() {
            return Json.object().put("verdict", "invalid").put("error", error);
        }

        @Override
        public String text() {
            return "Not solved: " + error;
        }

        @Override
        public boolean passes() {
            return false;
        }
    }
}
