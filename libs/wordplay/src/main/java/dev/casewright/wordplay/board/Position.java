package dev.casewright.wordplay.board;

import dev.casewright.wordplay.tiles.Rack;
import java.util.Locale;

/** A moment of a game, from the side of the player on turn. */
public record Position(Board board, Rack rack, int score, int opponentScore, int scorelessTurns) {
    /** The tiles in the bag and on the opponent's rack. */
    public Rack unseen() {
        return Rack.ALL.beyond(board.tiles()).beyond(rack);
    }

    /** How many tiles the bag holds, given that the opponent's rack is filled first. */
    public int bagSize() {
        return Math.max(0, Rack.ALL.size() - board.tileCount() - rack.size() - Rack.FULL);
    }

    /** A play as people type it: a word all in small letters means plain tiles, unless the rack has a blank for each. */
    public Play.Placement place(String coordinates, String word) {
        Play.Placement typed = board.place(coordinates, word);
        return word.equals(word.toLowerCase(Locale.ROOT)) && !rack.holds(typed.used())
                ? board.place(coordinates, word.toUpperCase(Locale.ROOT))
                : typed;
    }

    public boolean allowsExchange() {
        return bagSize() >= Rack.FULL;
    }
}
