package dev.casewright.logic.report;

import dev.casewright.logic.proof.Proof;
import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.List;

/** Weighs a proof before it is written out, which happens after the clock has stopped. */
final class ProofSize {
    private static final long LIMIT = 12_000_000;
    static final String REFUSAL = "gave up on the proof, which would be over " + LIMIT + " characters long";

    // Roughly what JSON adds to each.
    private static final int STEP = 100;
    private static final int MARK = 50;
    private static final int CLUE = 5;

    private ProofSize() {}

    static boolean isTooLong(Puzzle puzzle, Proof proof) {
        return ofSteps(puzzle, proof.steps()) > LIMIT;
    }

    private static long ofSteps(Puzzle puzzle, List<Step> steps) {
        long size = 0;
        for (int i = 0; i < steps.size() && size <= LIMIT; i++) {
            Step step = steps.get(i);
            size += STEP + (long) CLUE * step.clues().size() + ofSteps(puzzle, step.chain());
            size += ofMarks(puzzle, step.given()) + ofMarks(puzzle, step.concludes());
        }
        return size;
    }

    private static long ofMarks(Puzzle puzzle, List<Mark> marks) {
        return marks.stream()
                .mapToLong(mark -> MARK
                        + puzzle.referenceTo(mark.a()).length()
                        + puzzle.referenceTo(mark.b()).length())
                .sum();
    }
}
