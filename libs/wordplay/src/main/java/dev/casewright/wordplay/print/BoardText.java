package dev.casewright.wordplay.print;

import dev.casewright.input.Names;
import dev.casewright.kinds.page.Lineation;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Premium;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.lang3.StringUtils;

/** A position for a terminal of 80 columns. It is plain ASCII, with the premium marks that tournament players know. */
public final class BoardText {
    private static final String COLUMNS = "    A B C D E F G H I J K L M N O";
    private static final String EDGE = "  +" + "-".repeat(2 * Board.SIZE + 1) + "+";
    private static final int PANEL = EDGE.length() + 3;
    private static final int LABEL = 10;
    private static final List<String> KEY = List.of(
            "= triple word    \" triple letter", "- double word    ' double letter", "A small letter is a blank.");

    private BoardText() {}

    /** The board, and beside it the rack, the scores and the unseen tiles. */
    public static String of(Position position, String wordList) {
        List<String> panel = new ArrayList<>(List.of("Find the best play.", ""));
        panel.add(labelled("Rack", Tracking.spaced(position.rack())));
        panel.add("");
        panel.add(labelled("You", position.score() + " (" + Tracking.spread(position) + ")"));
        panel.add(labelled("Opponent", String.valueOf(position.opponentScore())));
        panel.add(labelled("Bag", String.valueOf(position.bagSize())));
        panel.add(labelled("Words", StringUtils.abbreviate(Names.tidy(wordList), Lineation.WIDTH - PANEL - LABEL)));
        panel.add("");
        panel.add(labelled("Unseen", position.unseen().size() + ": " + Tracking.balance(position.unseen())));
        panel.addAll(Tracking.lines(position.unseen(), Lineation.WIDTH - PANEL));
        List<String> grid = grid(position.board(), position.board());
        while (panel.size() < grid.size() - KEY.size()) {
            panel.add("");
        }
        panel.addAll(KEY);
        return beside(grid, panel);
    }

    /** The board after a play, with the new tiles in brackets. */
    public static String after(Board board, Play.Placement play) {
        return beside(grid(board, board.with(play)), List.of("", "", "The new tiles are in brackets."));
    }

    private static List<String> grid(Board before, Board after) {
        List<String> lines = new ArrayList<>(List.of(COLUMNS, EDGE));
        for (int row = 0; row < Board.SIZE; row++) {
            lines.add(row(before, after, row));
        }
        lines.add(EDGE);
        return lines;
    }

    private static String row(Board before, Board after, int row) {
        IntPredicate isNew =
                column -> column >= 0 && column < Board.SIZE && before.at(row, column) != after.at(row, column);
        StringBuilder line = new StringBuilder(StringUtils.leftPad(String.valueOf(row + 1), 2)).append('|');
        for (int column = 0; column <= Board.SIZE; column++) {
            line.append(isNew.test(column) == isNew.test(column - 1) ? ' ' : isNew.test(column) ? '[' : ']');
            line.append(column == Board.SIZE ? '|' : square(after, row, column));
        }
        return line.toString();
    }

    private static char square(Board board, int row, int column) {
        char tile = board.at(row, column);
        if (tile != Board.NONE) {
            return tile;
        }
        return switch (Premium.at(row, column)) {
            case TRIPLE_WORD -> '=';
            case DOUBLE_WORD -> '-';
            case TRIPLE_LETTER -> '"';
            case DOUBLE_LETTER -> '\'';
            case NONE -> '.';
        };
    }

    private static String labelled(String label, String text) {
        return StringUtils.rightPad(label, LABEL) + text;
    }

    private static String beside(List<String> grid, List<String> panel) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < Math.max(grid.size(), panel.size()); i++) {
            lines.add((StringUtils.rightPad(i < grid.size() ? grid.get(i) : "", PANEL)
                            + (i < panel.size() ? panel.get(i) : ""))
                    .stripTrailing());
        }
        return String.join("\n", lines);
    }
}
