package dev.casewright.shapes.game;

import dev.casewright.input.Names;
import dev.casewright.kinds.RefusedException;
import java.util.Locale;
import java.util.stream.Stream;

/** What a player can do. */
enum Act {
    CLASSIFICATION,
    EXPERIMENT,
    STATEMENT;

    static Act named(String name) {
        return Stream.of(values())
                .filter(act -> act.label().equals(name))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        "unknown-act",
                        "A game of shapes has no act " + Names.quote(name) + "; "
                                + Names.advice(
                                        name,
                                        Stream.of(values()).map(Act::label).toList())));
    }

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
