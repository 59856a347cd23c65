package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Square;
import java.util.List;

/** One of nine equal parts of the board. They are fixed, since a box drawn round a play would tell its length. */
record Area(int top, int left) {
    private static final int SIDE = Board.SIZE / 3;
    private static final List<String> NAMES = List.of(
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right");

    /** The part that holds the middle one of the new tiles. */
    static Area of(Placement play) {
        Square middle = List.copyOf(play.laid().keySet()).get(play.tilesPlayed() / 2);
        return new Area(middle.row() / SIDE * SIDE, middle.column() / SIDE * SIDE);
    }

    boolean isTouchedBy(Play play) {
        return play instanceof Placement placement
                && placement.laid().keySet().stream()
                        .anyMatch(square -> square.row() / SIDE * SIDE == top && square.column() / SIDE * SIDE == left);
    }

    String words() {
        return "the " + NAMES.get(top / SIDE * 3 + left / SIDE) + " of the board: rows " + (top + 1) + " to "
                + (top + SIDE) + ", columns " + (char) ('A' + left) + " to " + (char) ('A' + left + SIDE - 1);
    }

    ObjectNode toJson() {
        return Json.object()
                .put("top", top)
                .put("left", left)
                .put("bottom", top + SIDE - 1)
                .put("right", left + SIDE - 1);
    }
}
