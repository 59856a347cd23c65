package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import org.jspecify.annotations.Nullable;

/** Knows the rules of play. */
public interface Referee extends Role {
    /**
     * Checks a request for a game, from which the kind-neutral fields ({@code kind}, {@code seed}, {@link Terms}) have been removed.
     * A request that can't be met raises {@code BadInputException}.
     */
    Setup setUp(Field request);

    /**
     * The same for a game of a puzzle that exists already, so the request holds only choices of how to play it. A
     * daily's request is empty, and its rules must leave no room to win by guessing.
     */
    Setup setUp(PuzzleRecord record, Field request, boolean daily);

    /** The game as it stands. {@code ledger} is the setup's, or that of the latest {@link Ruling}. */
    Match resume(PuzzleRecord record, JsonNode ledger, Board board);

    /** A chance to do slow work for a ruling before the host locks the game. No ruling may depend on its being called. */
    default void study(PuzzleRecord record) {}

    /** Whether a game's hints are all of one thing, so that their tiers go on rising after a move or an act. */
    default boolean hintsAddUp() {
        return false;
    }

    /**
     * A game before its puzzle exists.
     *
     * @param options for {@link Drawer#draw}
     * @param ledger what the kind keeps outside the history, where no undo reaches: rules chosen, attempts used
     * @param unrankable what the game is, such as "a guided game", if its options help the player too much for ranking
     */
    record Setup(
            JsonNode options, JsonNode ledger, @Nullable String unrankable) {}
}
