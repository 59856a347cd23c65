package dev.casewright.cli;

import java.util.Locale;

/** What {@code --show} can print of a match, in the order in which it is printed. */
enum View {
    LINE,
    BOARD,
    CGP,
    ANSWER,
    STATS,
    ALL;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
