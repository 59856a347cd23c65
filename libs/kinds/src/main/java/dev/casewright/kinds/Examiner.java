package dev.casewright.kinds;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** Tells authors what is right or wrong with puzzles of their own. */
public interface Examiner extends Role {
    /**
     * Reads a question without working on it, and throws {@link dev.casewright.input.BadInputException} if it can't be
     * answered. A question is a puzzle or an object that holds one, and may have a rival answer as {@code check}.
     */
    void admit(ObjectNode question);

    /** The report on a question that was admitted. It comes within the kind's time budget, if only to give up. */
    ObjectNode examine(ObjectNode question, boolean withSteps);
}
