package dev.casewright.booklet;

import dev.casewright.kinds.page.Shape;
import java.util.List;

/**
 * A slice of a page that is never split, such as a line or a figure.
 *
 * @param gap the space above it, but for the top of a page
 * @param tied whether it should share a page with the next
 * @param indent where its shapes' x is 0
 * @param scale applies to its shapes, and not to its other measures
 * @param header what is repeated above it if it begins a page
 */
record Strip(
        double gap, double height, boolean tied, List<Shape> shapes, double indent, double scale, List<Strip> header) {
    Strip(double gap, double height, boolean tied, List<Shape> shapes) {
        this(gap, height, tied, shapes, 0, 1, List.of());
    }

    Strip tiedToNext() {
        return new Strip(gap, height, true, shapes, indent, scale, header);
    }

    Strip under(List<Strip> repeated) {
        return new Strip(gap, height, tied, shapes, indent, scale, repeated);
    }
}
