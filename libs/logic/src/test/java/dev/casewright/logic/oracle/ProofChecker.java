package dev.casewright.logic.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.proof.Technique;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks with Choco that a proof cites only earlier marks, and that each step follows from what it cites alone. */
public final class ProofChecker {
    private ProofChecker() {}

    public static void check(Puzzle puzzle, Proof proof) {
        Set<Mark> made = new HashSet<>();
        for (Step step : proof.steps()) {
            checkStep(puzzle, step, made);
        }
        int categories = puzzle.categories().size();
        assertThat(proof.finished()).isTrue();
        assertThat(made).hasSize(puzzle.size() * puzzle.size() * categories * (categories - 1) / 2);
    }

    private static void checkStep(Puzzle puzzle, Step step, Set<Mark> made) {
        assertThat(made.containsAll(step.given()))
                .as("%s cites only earlier marks", step)
                .isTrue();
        assertThat(step.concludes()).isNotEmpty().noneMatch(made::contains);
        if (step.technique().grade().isAtMost(Grade.HARD)) {
            assertThat(step.clues()).hasSizeLessThanOrEqualTo(1);
        }
        List<Clue> premises = new ArrayList<>();
        step.clues().forEach(clue -> premises.add(puzzle.clues().get(clue)));
        step.given().forEach(mark -> premises.add(mark.asClue()));
        Clue conclusion =
                new Clue.All(step.concludes().stream().map(Mark::asClue).toList());
        assertThat(ChocoModel.entails(puzzle, premises, conclusion))
                .as("%s follows", step)
                .isTrue();
        if (step.technique() == Technique.SUPPOSE) {
            Set<Mark> supposed = new HashSet<>(step.given());
            supposed.add(step.concludes().get(0).opposite());
            step.chain().forEach(link -> checkStep(puzzle, link, supposed));
            assertThat(supposed).anyMatch(mark -> supposed.contains(mark.opposite()));
        }
        made.addAll(step.concludes());
    }
}
