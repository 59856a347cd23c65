package dev.casewright.shapes.print;

import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Ink;
import dev.casewright.kinds.page.Shape.Point;
import dev.casewright.shapes.row.Type;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The six types as drawings. */
final class Outlines {
    private static final int HEART_POINTS = 60;
    private static final double ARM = 0.34;

    private Outlines() {}

    /** It fills a square that reaches {@code radius} from the centre each way. */
    static Shape of(Type type, Point centre, double radius, Ink ink) {
        List<Point> corners = switch (type) {
            case CIRCLE -> List.of();
            case HEART -> heart();
            case TRIANGLE -> List.of(new Point(0, -0.92), new Point(1, 0.88), new Point(-1, 0.88));
            case SQUARE -> fourfold(new Point(0.86, 0.86));
            case PLUS -> fourfold(new Point(1, ARM), new Point(ARM, ARM), new Point(ARM, 1));
            case STAR -> star();
        };
        return corners.isEmpty()
                ? new Shape.Circle(centre, radius * 0.95, ink)
                : new Shape.Polygon(
                        corners.stream()
                                .map(at -> new Point(centre.x() + at.x() * radius, centre.y() + at.y() * radius))
                                .toList(),
                        ink);
    }

    /** One quarter's corners, turned through all four. */
    private static List<Point> fourfold(Point... quarter) {
        return Stream.iterate(
                        List.of(quarter),
                        points -> points.stream()
                                .map(at -> new Point(-at.y(), at.x()))
                                .toList())
                .limit(4)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Point> star() {
        return IntStream.range(0, 10)
                .mapToObj(i -> {
                    double reach = i % 2 == 0 ? 1.05 : 0.45;
                    double angle = Math.PI * i / 5;
                    return new Point(reach * StrictMath.sin(angle), 0.08 - reach * StrictMath.cos(angle));
                })
                .toList();
    }

    /** The usual heart curve, which is 32 wide. */
    private static List<Point> heart() {
        return IntStream.range(0, HEART_POINTS)
                .mapToDouble(i -> 2 * Math.PI * i / HEART_POINTS)
                .mapToObj(t -> new Point(
                        StrictMath.pow(StrictMath.sin(t), 3),
                        (5 * StrictMath.cos(2 * t)
                                        + 2 * StrictMath.cos(3 * t)
                                        + StrictMath.cos(4 * t)
                                        - 13 * StrictMath.cos(t)
                                        - 2.5)
                                / 16))
                .toList();
    }
}
