package dev.casewright.logic.report;

import dev.casewright.input.Field;
import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.format.PuzzleReader;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import org.jspecify.annotations.Nullable;

/** An author's puzzle, and perhaps an answer to check against it. Faults in either are thrown as bad input. */
public final class Inquiry {
    private final Puzzle puzzle;
    private final @Nullable Solution answer;

    private Inquiry(Puzzle puzzle, @Nullable Solution answer) {
        this.puzzle = puzzle;
        this.answer = answer;
    }

    /** From a puzzle, or any object with a {@code puzzle} field. */
    public static Inquiry read(Field entry) {
        return new Inquiry(PuzzleReader.puzzle(puzzleIn(entry)), null);
    }

    /** The entry itself, or its {@code puzzle} field. */
    public static Field puzzleIn(Field entry) {
        if (entry.node().isArray()) {
            throw entry.bad("expected a puzzle, not a list; put each puzzle on a line of its own, with no brackets"
                    + " around them, or in YAML put --- between them");
        }
        Field inner = entry.get("puzzle");
        return inner.isPresent() && !entry.get("categories").isPresent() ? inner : entry;
    }

    /** With an answer: a list of rows, or an object that has them in {@code solution} or {@code answer.solution}. */
    public Inquiry checking(Field answer) {
        return new Inquiry(puzzle, PuzzleReader.solution(puzzle, rowsIn(answer)));
    }

    /** Running out of time is reported, not thrown. */
    public Report report(boolean withSteps, Budget budget) {
        Report report = Report.of(puzzle, withSteps, budget);
        return answer == null ? report : CheckedReport.of(report, puzzle, answer);
    }

    private static Field rowsIn(Field answer) {
        if (answer.node().isArray()) {
            return answer;
        }
        if (answer.node().has("solution")) {
            return answer.get("solution");
        }
        if (answer.node().path("answer").has("solution")) {
            return answer.get("answer").get("solution");
        }
        throw answer.bad("expected a list of rows, or an object with one in \"solution\" or \"answer.solution\"");
    }
}
