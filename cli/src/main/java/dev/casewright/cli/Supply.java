package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** What a source of {@code generate} brings to a {@link Search}. Many threads use it at once. */
interface Supply {
    /** A candidate's puzzles, with their tags and stats. The same number gives the same ones. */
    Offer offer(long candidate);

    default Unit unit() {
        return Unit.CANDIDATE;
    }

    /** Why a draft that matched is unfair. */
    default Optional<String> objection(PuzzleRecord draft) {
        return Optional.empty();
    }

    /** Adds what only a match needs, such as a story. */
    default PuzzleRecord finish(PuzzleRecord draft) {
        return draft;
    }

    /** Whether finishing costs money, so that it must not be done ahead for a match that may not be wanted. */
    default boolean isCostly() {
        return false;
    }

    /** How many candidates there are, if they are a list such as named files. All are then examined by default. */
    default OptionalInt size() {
        return OptionalInt.empty();
    }

    /** Writes a position in CGP, if the kind has that notation. */
    default Optional<Function<PuzzleRecord, String>> cgp() {
        return Optional.empty();
    }
}
