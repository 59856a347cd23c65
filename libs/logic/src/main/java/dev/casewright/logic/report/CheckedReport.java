package dev.casewright.logic.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.List;
import java.util.stream.IntStream;

/** A report, with the clues that someone's answer breaks. That takes no search, so it is known whatever the verdict. */
record CheckedReport(Report report, Puzzle puzzle, List<Integer> broken) implements Report {

    static CheckedReport of(Report report, Puzzle puzzle, Solution answer) {
        return new CheckedReport(
                report,
                puzzle,
                IntStream.range(0, puzzle.clues().size())
                        .filter(clue -> !answer.satisfies(puzzle, puzzle.clues().get(clue)))
                        .boxed()
                        .toList());
    }

    @Override
    public boolean passes() {
        return report.passes() && broken.isEmpty();
    }

    @Override
    public ObjectNode json() {
        ObjectNode json = report.json();
        broken.forEach(json.putObject("check").put("holds", broken.isEmpty()).putArray("broken")::add);
        return json;
    }

    @Override
    public String text() {
        String finding = switch (broken.size()) {
            case 0 -> "The answer given fits every clue.";
            case 1 -> "The answer given breaks this clue:";
            default -> "The answer given breaks these clues:";
        };
        return report.text() + new Page(puzzle).heading(finding).clues(broken);
    }
}
