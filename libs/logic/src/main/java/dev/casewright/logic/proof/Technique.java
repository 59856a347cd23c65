package dev.casewright.logic.proof;

import dev.casewright.logic.puzzle.Grade;

/** The ways in which a step makes marks, easiest rung first. */
public enum Technique {
    /** A confirmed cell rules out the rest of its row and column. */
    CLEAR_LINES("clear-lines", Grade.EASY),
    /** The last open cell of a line is confirmed. */
    LAST_OPEN("last-open", Grade.EASY),
    /** Two items confirmed together share their marks. */
    SHARE_MARKS("share-marks", Grade.EASY),
    /** A clue, with the marks so far, says it outright. */
    READ_OFF("read-off", Grade.EASY),
    /** One clue can't hold with this cell, however its other items are placed. */
    NO_FIT("no-fit", Grade.MEDIUM),
    /** Two items have no possible item in common in a third category. */
    NO_COMMON_ITEM("no-common-item", Grade.MEDIUM),
    /** Some items can only take as many partners, and so take them from everyone else. */
    LOCKED_SET("locked-set", Grade.HARD),
    /** Supposing one cell leads to a contradiction by the lower rungs. */
    SUPPOSE("suppose", Grade.EXPERT),
    /** Supposing one cell leads to a contradiction only through further guesses. */
    NESTED_GUESS("nested-guess", Grade.TRIAL);

    private final String label;
    private final Grade grade;

    Technique(String label, Grade grade) {
        this.label = label;
        this.grade = grade;
    }

    public String label() {
        return label;
    }

    public Grade grade() {
        return grade;
    }

    /** Whether a person does this without thinking of it as a step. */
    public boolean isBookkeeping() {
        return this == CLEAR_LINES;
    }
}
