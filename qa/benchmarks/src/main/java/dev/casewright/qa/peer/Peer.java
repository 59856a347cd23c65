package dev.casewright.qa.peer;

import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import java.util.List;

/** A general solver with one choice of model and settings. */
public interface Peer {
    /** Builds the model and finds up to two solutions, which proves or disproves uniqueness. */
    List<Solution> twoSolutions(Puzzle puzzle);

    /** The search was cut off. */
    final class StalledException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
