package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Square;
import java.util.ArrayList;
import java.util.List;

/** The cross-sets and slots of the latest board. Moving to another board redoes only what the difference touches. */
final class Grid {
    /** The rows, then the columns. */
    static final int LANES = 2 * Board.SIZE;

    private final Links links;
    private final SlotFinder finder;
    private final Lane[] rows = new Lane[Board.SIZE];
    private final Lane[] columns = new Lane[Board.SIZE];
    private final List<List<Slot>> slots = new ArrayList<>();
    private final int[] changedSquares = new int[LANES];
    private boolean opening;

    Grid(WordIndex index) {
        links = index.links();
        finder = new SlotFinder(index);
        for (int i = 0; i < Board.SIZE; i++) {
            rows[i] = new Lane(true, i);
            columns[i] = new Lane(false, i);
        }
        for (int i = 0; i < LANES; i++) {
            slots.add(new ArrayList<>());
        }
    }

    Lane lane(int number) {
        return number < Board.SIZE ? rows[number] : columns[number - Board.SIZE];
    }

    List<Slot> slots(int lane) {
        return slots.get(lane);
    }

    void moveTo(Board board) {
        copyTiles(board);
        int stale = opening == board.isEmpty() ? 0 : 1 << Square.CENTRE.row();
        opening = board.isEmpty();
        for (int number = 0; number < LANES; number++) {
            if (changedSquares[number] != 0) {
                Lane lane = lane(number);
                int crossing = lane.renewCrossSets(changedSquares[number], lane.across ? columns : rows, links);
                stale |= 1 << number | crossing << (lane.across ? Board.SIZE : 0);
                changedSquares[number] = 0;
            }
        }
        for (; stale != 0; stale &= stale - 1) {
            int number = Integer.numberOfTrailingZeros(stale);
            slots(number).clear();
            finder.find(lane(number), anchors(number), slots(number));
        }
    }

    private void copyTiles(Board board) {
        for (int row = 0; row < Board.SIZE; row++) {
            for (int column = 0; column < Board.SIZE; column++) {
                char tile = board.at(row, column);
                if (tile != rows[row].tiles[column]) {
                    rows[row].put(column, tile);
                    columns[column].put(row, tile);
                    changedSquares[row] |= 1 << column;
                    changedSquares[Board.SIZE + column] |= 1 << row;
                }
            }
        }
    }

    /** An opening play down only mirrors one across, so the centre is an anchor in its row alone. */
    private int anchors(int number) {
        if (opening) {
            return number == Square.CENTRE.row() ? 1 << Square.CENTRE.column() : 0;
        }
        return lane(number).occupied() | lane(number).crossed();
    }
}
