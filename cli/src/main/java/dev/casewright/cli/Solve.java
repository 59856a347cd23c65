package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Document;
import dev.casewright.input.Documents;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.report.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code solve}. */
@Command(name = "solve", description = "Checks, solves, grades and explains each puzzle in a file.")
final class Solve implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "FILE",
            description =
                    "One JSON object, or JSON Lines: each a puzzle, or an object with a puzzle field. - is standard input.")
    String file = STANDARD_INPUT;

    @Option(names = "--json", description = "One line of JSON for each puzzle.")
    boolean json;

    @Option(names = "--steps", description = "Explain the solution step by step.")
    boolean steps;

    Solve(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        try (InputStream in = file.equals(STANDARD_INPUT) ? terminal.in() : Files.newInputStream(Path.of(file))) {
            return solveAll(new Documents(in, entry -> entry.has("puzzle") || entry.has("categories")));
        } catch (NoSuchFileException e) {
            throw unreadable("there is no such file");
        } catch (AccessDeniedException e) {
            throw unreadable("permission denied");
        } catch (IOException | InvalidPathException e) {
            throw unreadable(String.valueOf(e.getMessage()));
        }
    }

    private int solveAll(Documents documents) throws IOException {
        long puzzles = 0;
        boolean allUnique = true;
        for (Document document = documents.next(); document != null; document = documents.next()) {
            Report report = report(document);
            allUnique &= report.isUnique();
            puzzles++;
            terminal.print(json ? Json.text(report.json()) : heading(puzzles, document) + report.text());
        }
        if (puzzles == 0) {
            terminal.complain(source() + " is empty; expected a puzzle");
        }
        return puzzles > 0 && allUnique ? Exit.DONE : Exit.WANTING;
    }

    private Report report(Document document) {
        try {
            return Report.of(document.read(Solve::puzzleIn), steps, Budget.standard());
        } catch (BadInputException e) {
            return Report.invalid(e);
        }
    }

    private static Puzzle puzzleIn(Field entry) {
        if (entry.node().isArray()) {
            throw entry.bad(
                    "expected a puzzle, not a list; put each puzzle on a line of its own, with no brackets around them");
        }
        Field inner = entry.get("puzzle");
        return PuzzleReader.puzzle(inner.isPresent() && !entry.get("categories").isPresent() ? inner : entry);
    }

    private static String heading(long number, Document document) {
        String line = document instanceof Document.Parsed ? " (line " + document.line() + ")" : "";
        return (number > 1 ? "\n" : "") + "Puzzle " + number + line + "\n";
    }

    private BadInputException unreadable(String cause) {
        return new BadInputException("", "can't read " + source() + ": " + cause);
    }

    private String source() {
        return file.equals(STANDARD_INPUT) ? "standard input" : file;
    }
}
