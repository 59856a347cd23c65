package dev.casewright.wordplay.board;

/** A square, counted from 0 at the top left. */
public record Square(int row, int column) {
    public static final Square CENTRE = new Square(Board.SIZE / 2, Board.SIZE / 2);

    /** The square so many steps along a row or down a column, which may be off the board. */
    public Square step(boolean across, int steps) {
        return across ? new Square(row, column + steps) : new Square(row + steps, column);
    }

    public boolean isOnBoard() {
        return row >= 0 && row < Board.SIZE && column >= 0 && column < Board.SIZE;
    }

    /** How a word that starts here is placed: {@code 8D} across and {@code D8} down. */
    public String coordinates(boolean across) {
        String letter = String.valueOf((char) ('A' + column));
        return across ? (row + 1) + letter : letter + (row + 1);
    }

    @Override
    public String toString() {
        return coordinates(false);
    }
}
