package dev.casewright.wordplay.board;

/** What a square multiplies, on the turn that covers it. */
public enum Premium {
    NONE(1, 1),
    DOUBLE_LETTER(2, 1),
    TRIPLE_LETTER(3, 1),
    DOUBLE_WORD(1, 2),
    TRIPLE_WORD(1, 3);

    /** The top left quarter with the middle row and column; the rest is its mirror image. */
    private static final String[] QUARTER = {
        "W..l...W", ".w...L..", "..w...l.", "l..w...l", "....w...", ".L...L..", "..l...l.", "W..l...w",
    };

    private final int letterMultiplier;
    private final int wordMultiplier;

    Premium(int letterMultiplier, int wordMultiplier) {
        this.letterMultiplier = letterMultiplier;
        this.wordMultiplier = wordMultiplier;
    }

    public static Premium at(int row, int column) {
        return switch (QUARTER[fold(row)].charAt(fold(column))) {
            case 'l' -> DOUBLE_LETTER;
            case 'L' -> TRIPLE_LETTER;
            case 'w' -> DOUBLE_WORD;
            case 'W' -> TRIPLE_WORD;
            default -> NONE;
        };
    }

    public static Premium at(Square square) {
        return at(square.row(), square.column());
    }

    public int letterMultiplier() {
        return letterMultiplier;
    }

    public int wordMultiplier() {
        return wordMultiplier;
    }

    private static int fold(int index) {
        return Math.min(index, Board.SIZE - 1 - index);
    }
}
