package dev.casewright.kinds;

import java.util.Locale;

/** How a game that was played came to its end. */
public enum Ending {
    SOLVED,
    OUT_OF_ATTEMPTS,
    GAVE_UP,
    TIMED_OUT;

    /** Such as {@code gave-up}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
