package dev.casewright.logic.puzzle;

import java.util.Locale;

/** The rungs of difficulty, easiest first. A puzzle's grade is the lowest rung that finishes its grid. */
public enum Grade {
    EASY,
    MEDIUM,
    HARD,
    EXPERT,
    TRIAL;

    /** The name in files and on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isAtMost(Grade other) {
        return compareTo(other) <= 0;
    }
}
