package dev.casewright.cli;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.notation.GameLog;
import java.util.function.Supplier;

/**
 * A game that is yet to be played, read or fetched.
 *
 * @param name what a complaint about it begins with
 * @param log raises {@link Unavailable}, or {@link BadInputException} for a fault in the game's text
 */
record NamedGame(String name, Supplier<GameLog> log) {

    /** A fault that was found early, and is to be reported in its turn. */
    static NamedGame failed(String name, BadInputException fault) {
        return new NamedGame(name, () -> {
            throw new Unavailable(fault);
        });
    }

    /** The game's text could not be had at all. */
    static final class Unavailable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unavailable(BadInputException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
