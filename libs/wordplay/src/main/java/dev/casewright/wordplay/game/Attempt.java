package dev.casewright.wordplay.game;

import dev.casewright.wordplay.board.Play;
import java.util.List;

/**
 * A play that was judged.
 *
 * @param unlisted the words formed that the list lacks. If there are any, the play has no rank and {@code of} is 0.
 * @param of how many plays it was ranked among
 */
record Attempt(Written play, List<String> unlisted, int rank, int of, boolean correct) {
    Attempt {
        unlisted = List.copyOf(unlisted);
    }

    static Attempt slip(Play play, List<String> unlisted) {
        return new Attempt(Written.of(play), unlisted, 0, 0, false);
    }

    boolean hasRank() {
        return unlisted.isEmpty();
    }
}
