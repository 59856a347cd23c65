package dev.casewright.story.print;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Label;
import dev.casewright.kinds.page.Shape.Lettering;
import dev.casewright.kinds.page.Shape.Point;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Somewhere to work: a table for the answer, and the usual staircase grid with a square for each pair of categories.
 * A grid whose cells would be too small to write in is cut into pieces.
 */
final class Worksheet {
    private static final int MOST_CELLS = 32;
    private static final int SMALL = 15;
    private static final double CELLS_WIDTH = 400;
    private static final double LARGEST_CELL = 19;

    /** The strip that names a category. */
    private static final double BAND = 14;

    private static final double PADDING = 4;
    private static final double LETTER_WIDTH = 5;
    private static final int LONGEST_LABEL = 20;
    private static final Lettering CATEGORY = new Lettering(Face.BOLD, 8.5, Colour.BLACK);
    private static final Lettering ITEM = new Lettering(Face.SANS, 8.5, Colour.BLACK);

    private final Puzzle puzzle;
    private final int size;
    private final int count;
    private final int squaresAcross;
    private final double cell;
    private final double margin;

    Worksheet(Puzzle puzzle) {
        this.puzzle = puzzle;
        size = puzzle.size();
        count = puzzle.categories().size();
        squaresAcross = Math.min(count - 1, MOST_CELLS / size);
        cell = Math.min(LARGEST_CELL, CELLS_WIDTH / (squaresAcross * size));
        int longest = items().stream()
                .map(this::label)
                .mapToInt(Worksheet::length)
                .max()
                .orElse(0);
        margin = BAND + 2 * PADDING + LETTER_WIDTH * Math.max(longest, 6);
    }

    /** A small grid shares its page with the answer. A large one comes last, so that it can take a page of its own. */
    List<Block> blocks() {
        return (count - 1) * size <= SMALL
                ? List.of(new Block.Together(
                        Stream.concat(grid().stream(), answer().stream()).toList()))
                : Stream.concat(answer().stream(), grid().stream()).toList();
    }

    private List<Block> answer() {
        List<List<String>> form = new ArrayList<>();
        form.add(puzzle.categories().stream().map(Category::name).toList());
        puzzle.itemsOf(0).forEach(item -> form.add(List.of(puzzle.nameOf(item))));
        return List.of(new Block.Heading("Your answer"), new Block.Table(Block.Table.Style.FORM, form));
    }

    private List<Block> grid() {
        List<Block> blocks = new ArrayList<>();
        List<Block.Figure> pieces = pieces();
        for (int i = 0; i < pieces.size(); i++) {
            blocks.add(new Block.Heading(
                    pieces.size() == 1 ? "Your grid" : "Your grid, part " + (i + 1) + " of " + pieces.size()));
            if (i == 0) {
                blocks.add(new Block.Lead("Tick a cell where two things go together, and cross it where they can't."));
            }
            blocks.add(pieces.get(i));
        }
        List<List<String>> key = items().stream()
                .filter(this::isShortened)
                .map(item -> List.of(code(item), puzzle.nameOf(item)))
                .toList();
        if (!key.isEmpty()) {
            blocks.add(new Block.Subheading("The grid's names in full"));
            blocks.add(new Block.Table(Block.Table.Style.LIST, key));
        }

        return blocks;
    }

    private List<Block.Figure> pieces() {
        List<Block.Figure> pieces = new ArrayList<>();
        for (int top = 0; top < count - 1; top += squaresAcross) {
            for (int left = 0; top + left < count - 1; left += squaresAcross) {
                pieces.add(piece(top, left));
            }
        }
        return pieces;
    }

    /** Across run all categories but the first. Down run the first and then the others from the last, each row shorter. */
    private Block.Figure piece(int top, int left) {
        int most = Math.min(squaresAcross, count - 1 - top - left);
        double side = size * cell;
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < most; i++) {
            double at = margin + i * side;
            head(shapes, 1 + left + i, at, true);
            head(shapes, top + i == 0 ? 0 : count - top - i, at, false);
            for (int column = 0; column < most && top + i + left + column < count - 1; column++) {
                square(shapes, margin + column * side, at);
            }
        }
        return new Block.Figure(margin + most * side, margin + most * side, shapes);
    }

    private void square(List<Shape> shapes, double x, double y) {
        double side = size * cell;
        for (int i = 1; i < size; i++) {
            shapes.add(Shape.line(x + i * cell, y, x + i * cell, y + side, Colour.GREY, 0.5));
            shapes.add(Shape.line(x, y + i * cell, x + side, y + i * cell, Colour.GREY, 0.5));
        }
        shapes.add(Shape.box(x, y, side, side, Ink.outline(Colour.BLACK, 1.1)));
    }

    /** A category's name and items: above the grid or, with x and y swapped, to its left. */
    private void head(List<Shape> shapes, int category, double from, boolean above) {
        double side = size * cell;
        shapes.add(box(from, 0, side, BAND, above, Ink.solid(Colour.PALE)));
        String name = puzzle.categories().get(category).name();
        shapes.add(new Label(
                shortened(name),
                point(from + side / 2, BAND - PADDING, above),
                Anchor.MIDDLE,
                !above,
                side - PADDING,
                CATEGORY));
        for (Item item : puzzle.itemsOf(category)) {
            double edge = from + item.index() * cell;
            shapes.add(box(edge, BAND, cell, margin - BAND, above, Ink.outline(Colour.GREY, 0.5)));
            shapes.add(new Label(
                    label(item),
                    point(edge + cell / 2 + ITEM.size() / 3, margin - PADDING, above),
                    above ? Anchor.START : Anchor.END,
                    above,
                    margin - BAND - 2 * PADDING,
                    ITEM));
        }
        shapes.add(box(from, 0, side, margin, above, Ink.outline(Colour.BLACK, 1.1)));
    }

    private static Point point(double along, double inwards, boolean above) {
        return above ? new Point(along, inwards) : new Point(inwards, along);
    }

    private static Shape box(double along, double inwards, double length, double depth, boolean above, Ink ink) {
        return above ? Shape.box(along, inwards, length, depth, ink) : Shape.box(inwards, along, depth, length, ink);
    }

    private List<Item> items() {
        return IntStream.range(0, count)
                .mapToObj(puzzle::itemsOf)
                .flatMap(List::stream)
                .toList();
    }

    /** Long names may begin alike, so one that is cut short gets a code. */
    private String label(Item item) {
        return isShortened(item) ? shortened(code(item) + " " + puzzle.nameOf(item)) : puzzle.nameOf(item);
    }

    private boolean isShortened(Item item) {
        return length(puzzle.nameOf(item)) > LONGEST_LABEL;
    }

    private static String code(Item item) {
        return Character.toString('A' + item.category()) + (item.index() + 1);
    }

    private static String shortened(String name) {
        return length(name) > LONGEST_LABEL
                ? name.substring(0, name.offsetByCodePoints(0, LONGEST_LABEL - 1))
                                .stripTrailing() + "…"
                : name;
    }

    private static int length(String name) {
        return name.codePointCount(0, name.length());
    }
}
