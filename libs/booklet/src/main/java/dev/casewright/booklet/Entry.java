package dev.casewright.booklet;

import java.util.Map;
import java.util.Objects;

/**
 * A puzzle that has been set.
 *
 * @param spans its pages in each part that has it
 */
record Entry(int number, String title, String grade, Map<Part, Span> spans) {
    /** Pages, counted from 0 within their part. */
    record Span(int first, int last) {
        boolean holds(int page) {
            return first <= page && page <= last;
        }
    }

    String heading() {
        return number + ". " + title;
    }

    Span span(Part part) {
        return Objects.requireNonNull(spans.get(part));
    }
}
