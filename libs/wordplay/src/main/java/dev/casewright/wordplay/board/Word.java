package dev.casewright.wordplay.board;

/** A run of tiles on the board. In {@code letters} a blank is a small letter. */
public record Word(Square start, boolean across, String letters) {
    public int length() {
        return letters.length();
    }

    public Square square(int index) {
        return start.step(across, index);
    }
}
