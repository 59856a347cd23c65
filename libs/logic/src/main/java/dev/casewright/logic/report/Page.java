package dev.casewright.logic.report;

import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.text.ClueText;
import dev.casewright.logic.text.SolutionText;
import dev.casewright.logic.text.StepText;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Builds the text of a report. */
final class Page {
    private final Puzzle puzzle;
    private final StringBuilder text = new StringBuilder();

    Page(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    Page line(String line) {
        text.append(line).append('\n');
        return this;
    }

    Page heading(String line) {
        return line("").line(line);
    }

    Page table(Solution solution) {
        line("");
        SolutionText.table(puzzle, solution).forEach(row -> line("  " + row));
        return this;
    }

    Page clues(List<Integer> clues) {
        clues.forEach(
                clue -> line(numbered(clue) + ClueText.of(puzzle, puzzle.clues().get(clue))));
        return this;
    }

    Page steps(List<Step> steps) {
        for (int i = 0; i < steps.size(); i++) {
            List<String> sentences = StepText.sentences(puzzle, steps.get(i));
            line(numbered(i) + "[" + steps.get(i).technique().grade().label() + "] " + sentences.get(0));
            sentences.stream().skip(1).forEach(link -> line("        " + link));
        }
        return this;
    }

    Page unfinished(@Nullable String error) {
        return error == null ? this : heading("Not finished: " + error + ".");
    }

    private static String numbered(int position) {
        return String.format(Locale.ROOT, "%4d. ", position + 1);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
