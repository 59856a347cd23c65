package dev.casewright.shapes.print;

import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Anchor;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Label;
import dev.casewright.kinds.page.Shape.Lettering;
import dev.casewright.kinds.page.Shape.Point;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Piece;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.ArrayList;
import java.util.List;

/** Rows and their key, drawn. Each shape has its colour's name under it, for a page in black and white. */
final class Figures {
    static final double WIDTH = 480;
    static final Lettering BOLD = new Lettering(Face.BOLD, 9, Colour.BLACK);
    static final Lettering PLAIN = new Lettering(Face.SANS, 9, Colour.BLACK);

    private static final Lettering LARGE = new Lettering(Face.BOLD, 11, Colour.BLACK);
    private static final double ROW_HEIGHT = 44;
    private static final double ROW_LEFT = 120;
    private static final double PITCH = 60;
    private static final double RADIUS = 13;
    private static final double KEY_PITCH = WIDTH / 6;
    private static final double LINE = 0.7;

    private Figures() {}

    /** A row that fits has a heavy frame, and one that doesn't a faint one. */
    static Block example(int number, Example example) {
        List<Shape> shapes = new ArrayList<>();
        double right = ROW_LEFT + Row.LENGTH * PITCH;
        double middle = ROW_HEIGHT / 2 + 4;
        Ink frame = example.fits() ? Ink.outline(Colour.BLACK, 1.4) : Ink.outline(Colour.GREY, 0.5);
        shapes.add(Shape.box(ROW_LEFT, 0, right - ROW_LEFT, ROW_HEIGHT, frame));
        shapes.add(label("Row " + number, ROW_LEFT - 14, middle, Anchor.END, ROW_LEFT - 14, LARGE));
        for (int i = 0; i < Row.LENGTH; i++) {
            Piece piece = example.row().piece(i);
            double x = ROW_LEFT + (i + 0.5) * PITCH;
            shapes.add(Outlines.of(piece.type(), new Point(x, RADIUS + 4), RADIUS, ink(piece)));
            shapes.add(label(piece.colour().label(), x, ROW_HEIGHT - 4.5, Anchor.MIDDLE, PITCH, PLAIN));
        }
        String verdict = example.fits() ? "✓ fits" : "✗ doesn't fit";
        shapes.add(label(verdict, right + 14, middle, Anchor.START, WIDTH - right - 14, LARGE));
        return new Block.Figure(WIDTH, ROW_HEIGHT - 6, shapes);
    }

    /** The types with their corners, above the colours. */
    static Block key() {
        List<Shape> shapes = new ArrayList<>();
        for (Type type : Type.ALL) {
            double left = type.number() * KEY_PITCH;
            shapes.add(Outlines.of(type, new Point(left + 10, 11), 9, Ink.outline(Colour.BLACK, LINE)));
            shapes.add(label(type.label(), left + 25, 9, Anchor.START, KEY_PITCH - 27, BOLD));
            shapes.add(label(type.corners() + " corners", left + 25, 20, Anchor.START, KEY_PITCH - 27, PLAIN));
        }
        // The line keeps a colour from seeming to belong to the type above it.
        shapes.add(Shape.box(0, 28, WIDTH, 0, Ink.outline(Colour.GREY, 0.5)));
        for (var colour : dev.casewright.shapes.row.Colour.ALL) {
            double left = colour.number() * KEY_PITCH;
            shapes.add(Shape.box(left + 1, 37, 18, 6, ink(new Piece(colour, Type.SQUARE))));
            shapes.add(label(colour.label(), left + 25, 43, Anchor.START, KEY_PITCH - 27, BOLD));
        }
        return new Block.Figure(WIDTH, 44, shapes);
    }

    static Label label(String text, double x, double y, Anchor anchor, double room, Lettering type) {
        return new Label(text, new Point(x, y), anchor, false, room, type);
    }

    private static Ink ink(Piece piece) {
        int rgb = switch (piece.colour()) {
            case RED -> 0xE03030;
            case BLUE -> 0x4A9BF0;
            case GREEN -> 0x2FA040;
            case PURPLE -> 0x70289A;
            case BLACK -> 0x000000;
            case YELLOW -> 0xFFE030;
        };
        return new Ink(new Colour(rgb), Colour.BLACK, LINE);
    }
}
