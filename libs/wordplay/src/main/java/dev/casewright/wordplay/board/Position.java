package dev.casewright.wordplay.board;

import dev.casewright.wordplay.tiles.Rack;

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

    public boolean allowsExchange() {
        return bagSize() >= Rack.FULL;
    }
}
