package dev.casewright.wordplay.print;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Lettering;
import dev.casewright.kinds.page.Shape.Point;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Premium;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.ArrayList;
import java.util.List;

/** Boards and racks, drawn. Each premium square bears its name and each tile a frame, for a page in black and white. */
final class Diagram {
    private static final double LARGE = 27;
    private static final double SMALL = 13;
    private static final double RACK = 32;
    private static final Colour WHITE = new Colour(0xFFFFFF);
    private static final Colour TILE = new Colour(0xFFF6D8);
    private static final double WIDTH = 480;
    /** The play, its leave, its score and its equity. */
    private static final List<Column> COLUMNS = List.of(
            new Column(228, Anchor.START, 122),
            new Column(356, Anchor.START, 46),
            new Column(436, Anchor.END, 30),
            new Column(WIDTH, Anchor.END, 38));

    private final List<Shape> shapes = new ArrayList<>();
    private final double side;

    private Diagram(double side) {
        this.side = side;
    }

    /** With room to write in the squares. */
    static Block board(Board board) {
        return new Diagram(LARGE).draw(board, board);
    }

    /** A small one with the new tiles white on black, and beside it a headed table of plays, so that two fit a page. */
    static Block solution(Board before, Board after, List<List<String>> plays) {
        Diagram diagram = new Diagram(SMALL);
        double height = diagram.draw(before, after).height();
        for (int row = 0; row < plays.size(); row++) {
            Lettering type = new Lettering(row == 0 ? Face.BOLD : Face.SANS, 9, Colour.BLACK);
            for (int cell = 0; cell < COLUMNS.size(); cell++) {
                Column column = COLUMNS.get(cell);
                Point at = new Point(column.x(), 18 + 17 * row);
                diagram.shapes.add(
                        new Shape.Label(plays.get(row).get(cell), at, column.anchor(), false, column.room(), type));
            }
        }
        diagram.shapes.add(Shape.line(COLUMNS.get(0).x(), 23, WIDTH, 23, Colour.BLACK, 0.6));
        return new Block.Figure(WIDTH, height, diagram.shapes);
    }

    static Block rack(Rack rack) {
        Diagram diagram = new Diagram(RACK);
        String tiles = rack.toString();
        double pitch = RACK + 4;
        for (int i = 0; i < tiles.length(); i++) {
            diagram.tile(tiles.charAt(i), i * pitch, 0, false);
        }
        return new Block.Figure(Math.max(RACK, tiles.length() * pitch - 4), RACK, diagram.shapes);
    }

    private Block.Figure draw(Board before, Board after) {
        Lettering margin = new Lettering(Face.SANS, Math.max(6, side / 3), Colour.DARK);
        double top = margin.size() * 1.4;
        for (int i = 0; i < Board.SIZE; i++) {
            label(String.valueOf((char) ('A' + i)), (i + 1.5) * side, margin.size(), Anchor.MIDDLE, margin);
            label(String.valueOf(i + 1), side * 0.8, top + (i + 0.64) * side, Anchor.END, margin);
            for (int column = 0; column < Board.SIZE; column++) {
                square(Premium.at(i, column), (column + 1) * side, top + i * side, after.at(i, column) == Board.NONE);
            }
        }
        // Tiles come last, so that no square covers a part of a frame.
        for (int row = 0; row < Board.SIZE; row++) {
            for (int column = 0; column < Board.SIZE; column++) {
                char tile = after.at(row, column);
                if (tile != Board.NONE) {
                    tile(tile, (column + 1) * side, top + row * side, before.at(row, column) == Board.NONE);
                }
            }
        }
        return new Block.Figure((Board.SIZE + 2) * side, top + Board.SIZE * side, shapes);
    }

    private void square(Premium premium, double x, double y, boolean isEmpty) {
        Paint paint = Paint.of(premium);
        shapes.add(Shape.box(x, y, side, side, new Ink(new Colour(paint.rgb()), Colour.GREY, 0.4)));
        if (isEmpty && premium != Premium.NONE) {
            label(
                    paint.name(),
                    x + side / 2,
                    y + side * 0.61,
                    Anchor.MIDDLE,
                    new Lettering(Face.SANS, side * 0.3, Colour.DARK));
        }
    }

    private void tile(char tile, double x, double y, boolean isNew) {
        Colour type = isNew ? WHITE : Colour.BLACK;
        shapes.add(Shape.box(x, y, side, side, new Ink(isNew ? Colour.BLACK : TILE, Colour.BLACK, side / 28)));
        boolean showsValue = side > SMALL && Character.isUpperCase(tile);
        if (Character.isLowerCase(tile)) {
            shapes.add(
                    new Shape.Circle(new Point(x + side / 2, y + side / 2), side * 0.43, Ink.outline(type, side / 36)));
        }
        label(
                String.valueOf(Character.toUpperCase(tile)),
                x + side * (showsValue ? 0.44 : 0.5),
                y + side * (showsValue ? 0.68 : 0.71),
                Anchor.MIDDLE,
                new Lettering(Face.BOLD, side * 0.56, type));
        if (showsValue) {
            label(
                    String.valueOf(Tiles.value(tile)),
                    x + side * 0.94,
                    y + side * 0.92,
                    Anchor.END,
                    new Lettering(Face.SANS, side * 0.23, type));
        }
    }

    private void label(String text, double x, double y, Anchor anchor, Lettering type) {
        shapes.add(new Shape.Label(text, new Point(x, y), anchor, false, side, type));
    }

    private record Column(double x, Anchor anchor, double room) {}

    /** The triples are darker than the doubles, in grey too. */
    private record Paint(String name, int rgb) {
        static Paint of(Premium premium) {
            return switch (premium) {
                case TRIPLE_WORD -> new Paint("TW", 0xEE9087);
                case DOUBLE_WORD -> new Paint("DW", 0xFAD7D3);
                case TRIPLE_LETTER -> new Paint("TL", 0x8FBBE8);
                case DOUBLE_LETTER -> new Paint("DL", 0xD5E8F8);
                case NONE -> new Paint("", WHITE.rgb());
            };
        }
    }
}
