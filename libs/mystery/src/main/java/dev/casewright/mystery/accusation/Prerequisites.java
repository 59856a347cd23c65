package dev.casewright.mystery.accusation;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The hidden prerequisite graph: the part of the proof that the culprit's row rests on.
 *
 * @param row the culprit's items, one a category
 * @param marks the row's own marks and those that lead to them, bookkeeping aside, in the proof's order
 * @param files the files whose clues those marks rest on, the one that clinches the case first
 */
public record Prerequisites(List<Item> row, List<Mark> marks, List<String> files) {
    public Prerequisites {
        row = List.copyOf(row);
        marks = List.copyOf(marks);
        files = List.copyOf(files);
    }

    public static Prerequisites of(Puzzle puzzle, Solution solution, Layout layout) {
        List<Item> row = CaseRecord.culpritRow(puzzle, solution);
        List<Step> support = Prover.prove(puzzle, Budget.standard()).supportOf(marksOf(row));
        Set<Mark> needed = new HashSet<>(marksOf(row));
        support.forEach(step -> needed.addAll(step.given()));
        List<Mark> marks = support.stream()
                .filter(step -> !step.technique().isBookkeeping())
                .flatMap(step -> step.concludes().stream())
                .filter(needed::contains)
                .toList();
        Deque<String> latestFirst = new ArrayDeque<>();
        support.forEach(step -> step.clues()
                .forEach(clue -> latestFirst.addFirst(layout.fileOf(clue).id())));
        return new Prerequisites(row, marks, latestFirst.stream().distinct().toList());
    }

    public Item culprit() {
        return row.get(CaseRecord.SUSPECTS);
    }

    /** The marks that give the culprit each of their other items. */
    public List<Mark> rowMarks() {
        return marksOf(row);
    }

    /** Whether one of the graph's files is linked to the culprit. */
    public boolean isCitedBy(Findings findings) {
        return findings.filesLinkedTo(culprit()).stream().anyMatch(files::contains);
    }

    private static List<Mark> marksOf(List<Item> row) {
        return row.stream()
                .skip(1)
                .map(item -> new Mark(row.get(CaseRecord.SUSPECTS), item, true))
                .toList();
    }
}
