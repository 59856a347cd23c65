package dev.casewright.wordplay.selfplay;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;

/** Positions with few tiles unseen and little to look at. */
public final class LateGames {
    private LateGames() {}

    /** The rows given begin at row 8. All other tiles of the set lie in a heap from the top, where no word fits. */
    public static Position position(String rack, String unseen, String... rows) {
        Rack heap = Rack.ALL.minus(Rack.of(rack + unseen)).minus(Rack.played(String.join("", rows)));
        String top = heap.toString().replace('?', 'z');
        // What six rows can't hold goes at the very bottom, to leave row 7 clear.
        int split = Math.min(top.length(), 6 * Board.SIZE);
        String squares = pad(top.substring(0, split), 7) + pad(String.join("", rows), 7) + pad(top.substring(split), 1);
        List<String> all = new ArrayList<>();
        for (int row = 0; row < Board.SIZE; row++) {
            all.add(squares.substring(row * Board.SIZE, (row + 1) * Board.SIZE));
        }
        return new Position(Board.of(all), Rack.of(rack), 0, 0, 0);
    }

    private static String pad(String squares, int rows) {
        return squares + ".".repeat(rows * Board.SIZE - squares.length());
    }
}
