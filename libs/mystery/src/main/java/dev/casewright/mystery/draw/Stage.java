package dev.casewright.mystery.draw;

import dev.casewright.logic.budget.Budget;
import dev.casewright.logic.proof.Prover;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.search.Solver;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.OpenClues;
import java.util.List;
import java.util.Optional;

/** A withheld file's clues, and the suspect who gives it up when confronted. */
record Stage(Item owner, List<Integer> clues) {
    Stage {
        clues = List.copyOf(clues);
    }

    /** The stages of a layout, in order. */
    static List<Stage> allOf(Layout layout) {
        return layout.files().stream()
                .filter(file -> file.stage() > 0)
                .map(file ->
                        new Stage(new Item(CaseRecord.SUSPECTS, file.author().index()), file.clues()))
                .toList();
    }

    /** Why a case can't be played through these stages, or empty if it can. */
    static Optional<String> objection(Puzzle puzzle, Solution solution, Grade grade, List<Stage> stages) {
        List<Item> row = CaseRecord.culpritRow(puzzle, solution);
        if (stages.stream()
                        .map(Stage::owner)
                        .filter(owner -> !row.contains(owner))
                        .distinct()
                        .count()
                < stages.size()) {
            return Optional.of("the withheld files don't each have an innocent owner of their own");
        }
        for (int i = 0; i < stages.size(); i++) {
            Stage stage = stages.get(i);
            if (!provable(puzzle, cluesOf(stages.subList(i, stages.size())), grade)
                    .contains(stage.owner())) {
                return Optional.of(
                        "the files that are open before stage " + (i + 1) + " don't prove its owner's secret");
            }
            // With only this one withheld, since a lucky player may open the stages in any order.
            if (finishesRow(puzzle, stage.clues(), row)) {
                return Optional.of("the culprit's row can be finished without stage " + (i + 1));
            }
        }
        return Optional.empty();
    }

    static List<Integer> cluesOf(List<Stage> stages) {
        return stages.stream().flatMap(stage -> stage.clues().stream()).toList();
    }

    /** The suspects whose secrets the other clues prove at or below the grade. */
    static List<Item> provable(Puzzle puzzle, List<Integer> withheld, Grade grade) {
        return Prover.confirmable(OpenClues.without(puzzle, withheld), grade, Budget.standard()).stream()
                .filter(mark ->
                        mark.a().category() == CaseRecord.SUSPECTS && mark.b().category() == CaseRecord.SECRETS)
                .map(Mark::a)
                .toList();
    }

    static boolean finishesRow(Puzzle puzzle, List<Integer> withheld, List<Item> row) {
        Puzzle open = OpenClues.without(puzzle, withheld);
        return row.stream()
                .skip(1)
                .allMatch(item ->
                        Solver.forces(open, new Mark(row.get(CaseRecord.SUSPECTS), item, true), Budget.standard()));
    }
}
