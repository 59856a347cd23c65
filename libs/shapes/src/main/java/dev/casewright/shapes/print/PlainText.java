package dev.casewright.shapes.print;

import dev.casewright.kinds.page.Lineation;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Rows and rules for a terminal of 80 columns. They are words alone, so they need no colour and no special font. */
public final class PlainText {
    private static final int CELL = "purple triangle".length();

    private PlainText() {}

    /** The shapes in columns, so that rows can be compared from top to bottom. */
    public static String row(Row row) {
        return row.pieces().stream()
                .map(piece -> StringUtils.rightPad(piece.words(), CELL))
                .collect(Collectors.joining(" | "))
                .stripTrailing();
    }

    /** Under a line that names the columns, and numbered from {@code first}. */
    public static String examples(List<Example> examples, int first) {
        StringBuilder text = new StringBuilder("Row  Fits  ")
                .append(Stream.of("First", "Second", "Third", "Last")
                        .map(place -> StringUtils.rightPad(place, CELL))
                        .collect(Collectors.joining("   "))
                        .stripTrailing());
        for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            text.append('\n')
                    .append(StringUtils.leftPad(Integer.toString(first + i), 3))
                    .append(example.fits() ? "  yes   " : "  no    ")
                    .append(row(example.row()));
        }
        return text.toString();
    }

    /** The colours, the types and their corners. */
    public static String key() {
        return Lineation.hang(
                        "Colours: ", Colour.ALL.stream().map(Colour::label).collect(Collectors.joining(", "))) + "\n"
                + Lineation.hang("Types:   ", Type.ALL.stream().map(Type::label).collect(Collectors.joining(", ")))
                + "\n"
                + Lineation.hang(
                        "Corners: ",
                        Type.ALL.stream()
                                .map(type -> type.label() + " " + type.corners())
                                .collect(Collectors.joining(", ")));
    }

    /** Each by its id, in the words that a player could state. */
    public static String rules(Rulebook book) {
        int width = book.all().stream().mapToInt(rule -> rule.id().length()).reduce(0, Math::max);
        return book.all().stream()
                .map(rule -> Lineation.hang(
                        "  " + StringUtils.rightPad(rule.id(), width) + "  ",
                        rule.rule().text()))
                .collect(Collectors.joining("\n"));
    }
}
