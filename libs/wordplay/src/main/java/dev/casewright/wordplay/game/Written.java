package dev.casewright.wordplay.game;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Exchange;
import dev.casewright.wordplay.board.Play.Pass;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import org.jspecify.annotations.Nullable;

/**
 * A play as a ledger or an event keeps it.
 *
 * @param coordinates null unless it is a placement
 * @param tiles the word with dots for the tiles played through, the tiles exchanged, or none for a pass
 */
record Written(@Nullable String coordinates, String tiles) {
    static Written of(Play play) {
        return play instanceof Placement placement
                ? new Written(placement.coordinates(), placement.tiles())
                : new Written(null, play.used().toString());
    }

    Play on(Board board) {
        if (coordinates != null) {
            return board.place(coordinates, tiles);
        }
        return tiles.isEmpty() ? new Pass() : new Exchange(Rack.of(tiles));
    }

    /** Whether this is that play, or its mirror image on an empty board. */
    boolean is(Play other, Board board) {
        return equals(of(other))
                || (board.isEmpty() && other instanceof Placement opening && equals(of(opening.transposed())));
    }
}
