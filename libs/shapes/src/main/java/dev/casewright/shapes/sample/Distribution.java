package dev.casewright.shapes.sample;

import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Piece;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.List;
import java.util.function.Predicate;

/** An even spread over the rows whose colours pass one test and whose types pass another. */
record Distribution(Family family, String name, Predicate<List<Colour>> colours, Predicate<List<Type>> types) {
    static final Distribution UNIFORM = Family.parse("uniform");

    boolean has(Row row) {
        return colours.test(coloursOf(row)) && types.test(typesOf(row));
    }

    static List<Colour> coloursOf(Row row) {
        return row.pieces().stream().map(Piece::colour).toList();
    }

    static List<Type> typesOf(Row row) {
        return row.pieces().stream().map(Piece::type).toList();
    }
}
