package dev.casewright.logic.proof;

import dev.casewright.logic.puzzle.Mark;
import java.util.List;

/**
 * One deduction. What it concludes follows from its clues, its given marks and the rules of the grid alone.
 *
 * @param clues positions in the puzzle's list: at most one, except in a supposition
 * @param given the earlier marks that it rests on
 * @param concludes the new marks; a supposition concludes the opposite of what it supposed
 * @param chain a supposition's sub-steps, the last of which concludes the opposite of an earlier mark
 */
public record Step(Technique technique, List<Integer> clues, List<Mark> given, List<Mark> concludes, List<Step> chain) {
    public Step {
        clues = List.copyOf(clues);
        given = List.copyOf(given);
        concludes = List.copyOf(concludes);
        chain = List.copyOf(chain);
    }
}
