package dev.casewright.kinds.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Part of a figure. Later shapes cover earlier ones, and y grows downwards. */
public sealed interface Shape {
    static Shape box(double x, double y, double width, double height, Ink ink) {
        return new Polygon(
                List.of(
                        new Point(x, y),
                        new Point(x + width, y),
                        new Point(x + width, y + height),
                        new Point(x, y + height)),
                ink);
    }

    static Shape line(double x1, double y1, double x2, double y2, Colour colour, double weight) {
        return new Polygon(List.of(new Point(x1, y1), new Point(x2, y2)), Ink.outline(colour, weight));
    }

    record Polygon(List<Point> corners, Ink ink) implements Shape {
        public Polygon {
            corners = List.copyOf(corners);
        }
    }

    record Circle(Point centre, double radius, Ink ink) implements Shape {}

    /**
     * One line of text, which is set smaller rather than cut if it is longer than its {@code room}.
     *
     * @param at the point of the baseline that {@code anchor} names
     * @param upwards whether it reads from bottom to top
     */
    record Label(String text, Point at, Anchor anchor, boolean upwards, double room, Lettering type) implements Shape {}

    record Point(double x, double y) {}

    /** How a shape is filled and outlined. Null leaves that out. */
    record Ink(@Nullable Colour fill, @Nullable Colour stroke, double weight) {
        public static Ink solid(Colour fill) {
            return new Ink(fill, null, 0);
        }

        public static Ink outline(Colour stroke, double weight) {
            return new Ink(null, stroke, weight);
        }
    }

    record Lettering(Face face, double size, Colour colour) {}

    enum Face {
        SERIF,
        SANS,
        BOLD
    }

    enum Anchor {
        START,
        MIDDLE,
        END
    }
}
