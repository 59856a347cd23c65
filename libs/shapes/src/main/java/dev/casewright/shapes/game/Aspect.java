package dev.casewright.shapes.game;

import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Row;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the two things about a shape that can change. */
enum Aspect {
    COLOR("colour"),
    TYPE("type");

    private final String word;

    Aspect(String word) {
        this.word = word;
    }

    String word() {
        return word;
    }

    /** Its member in a shape's JSON. */
    String member() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The rows that differ from this one in nothing else, itself included. */
    Stream<Row> variations(Row row) {
        return IntStream.range(0, Pattern.COUNT)
                .mapToObj(pattern ->
                        this == COLOR ? Row.ofPatterns(pattern, row.types()) : Row.ofPatterns(row.colours(), pattern));
    }
}
