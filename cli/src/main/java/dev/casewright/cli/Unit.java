package dev.casewright.cli;

import java.util.Locale;

/** What a supply's candidates are, and so how a search speaks of them. */
enum Unit {
    /** One puzzle each. */
    CANDIDATE("candidate", "--count"),
    /** Any number of positions each. */
    GAME("game", "--numgames");

    private final String noun;
    private final String option;

    Unit(String noun, String option) {
        this.noun = noun;
        this.option = option;
    }

    String plural() {
        return noun + "s";
    }

    /** The option that says how many to examine. */
    String option() {
        return option;
    }

    String count(long number) {
        return count(number, noun);
    }

    /** Such as "3 games (61 positions)". */
    String examined(Search.Progress done) {
        return count(done.examined() - done.failed())
                + (this == GAME ? " (" + count(done.misses().drafts(), "position") + ")" : "");
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
