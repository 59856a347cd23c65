package dev.casewright.booklet;

import dev.casewright.kinds.page.Block.Table;
import dev.casewright.kinds.page.Colour;
import dev.casewright.kinds.page.Shape;
import dev.casewright.kinds.page.Shape.Face;
import dev.casewright.kinds.page.Shape.Lettering;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Sets tables, a line of text to a strip, so that even one row can be longer than a page. */
final class Tables {
    private static final Lettering NAME = new Lettering(Face.BOLD, 9, Colour.BLACK);
    private static final Lettering CELL = new Lettering(Face.SANS, 9, Colour.BLACK);
    private static final double GUTTER = 12;

    /** A word wider than this may be broken to make room for other columns. */
    private static final double WIDEST_WORD = 110;

    private static final double WRITING_WIDTH = 54;
    private static final double RULE = 0.4;

    /** A longer table is broken between rows, where a shorter one would move whole to the next page. */
    private static final int KEPT_WHOLE = 17;

    private static final int LIST_KEPT_WHOLE = 8;

    private final Fonts fonts;
    private final Wrapper wrapper;
    private final double width;

    Tables(Fonts fonts, double width) {
        this.fonts = fonts;
        this.width = width;
        wrapper = new Wrapper(fonts);
    }

    private record Column(int index, double least, double most) {}

    List<Strip> set(Table table) {
        int count = table.rows().stream().mapToInt(List::size).max().orElse(0);
        List<Strip> strips = new ArrayList<>();
        List<Column> piece = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Column column = measure(table, index);
            if (piece.stream().mapToDouble(Column::least).sum() + column.least() > width) {
                strips.addAll(set(table, piece));
                piece.subList(1, piece.size()).clear();
            }
            piece.add(column);
        }
        if (!piece.isEmpty()) {
            strips.addAll(set(table, piece));
        }
        return strips;
    }

    private Column measure(Table table, int index) {
        double least = Math.min(WIDEST_WORD, widest(table, index, Wrapper::words));
        if (table.style() == Table.Style.FORM) {
            least = Math.max(least, WRITING_WIDTH);
        }
        double most = Math.max(least, widest(table, index, List::of));
        // The extra point keeps a sum's rounding from breaking a line that just fits.
        return new Column(index, least + GUTTER + 1, most + GUTTER + 1);
    }

    private double widest(Table table, int column, Function<String, List<String>> pieces) {
        return IntStream.range(0, table.rows().size())
                .mapToDouble(row -> pieces.apply(cell(table, row, column)).stream()
                        .mapToDouble(piece -> fonts.width(piece, type(table, row, column)))
                        .max()
                        .orElse(0))
                .max()
                .orElse(0);
    }

    /** Columns that need little more to avoid wrapping get it first, and the others share what is left. */
    private double[] widths(Table table, List<Column> columns) {
        double[] widths = columns.stream().mapToDouble(Column::least).toArray();
        double spare = width - Arrays.stream(widths).sum();
        List<Column> byNeed = columns.stream()
                .sorted(Comparator.comparingDouble(column -> column.most() - column.least()))
                .toList();
        for (int i = 0; i < byNeed.size(); i++) {
            Column column = byNeed.get(i);
            double more = Math.min(column.most() - column.least(), spare / (byNeed.size() - i));
            widths[columns.indexOf(column)] += more;
            spare -= more;
        }
        for (int i = 0; i < widths.length && table.style() != Table.Style.LIST; i++) {
            widths[i] += spare / widths.length;
        }
        return widths;
    }

    private List<Strip> set(Table table, List<Column> columns) {
        double[] widths = widths(table, columns);
        boolean list = table.style() == Table.Style.LIST;
        List<Strip> strips = new ArrayList<>();
        List<Strip> header = List.of();
        for (int row = 0; row < table.rows().size(); row++) {
            double padding = list ? 1.2 : table.style() == Table.Style.FORM && row > 0 ? 4.5 : 2.5;
            strips.add(new Strip(row > 0 ? 0 : list ? 3 : 7, padding, true, List.of()).under(header));
            strips.addAll(row(table, row, columns, widths));
            boolean tied = row < table.rows().size() - 1
                    && (row == 0 || table.rows().size() <= (list ? LIST_KEPT_WHOLE : KEPT_WHOLE));
            List<Shape> rule = List.of(Shape.line(
                    0, padding, width, padding, row == 0 ? Colour.BLACK : Colour.GREY, row == 0 ? 2 * RULE : RULE));
            strips.add(new Strip(0, padding, tied, list ? List.of() : rule));
            if (row == 0 && !list) {
                header = List.copyOf(strips);
            }
        }
        return strips;
    }

    private List<Strip> row(Table table, int row, List<Column> columns, double[] widths) {
        List<List<Shape>> lines = new ArrayList<>(List.of(new ArrayList<>()));
        double x = 0;
        for (int i = 0; i < widths.length; i++) {
            int column = columns.get(i).index();
            Lettering type = type(table, row, column);
            List<String> wrapped = wrapper.lines(cell(table, row, column), type, widths[i] - GUTTER);
            for (int line = 0; line < wrapped.size(); line++) {
                if (line == lines.size()) {
                    lines.add(new ArrayList<>());
                }
                lines.get(line).add(Typesetter.line(wrapped.get(line), x, widths[i] - GUTTER, type));
            }
            x += widths[i];
        }
        return lines.stream()
                .map(shapes -> new Strip(0, Typesetter.leading(CELL), true, shapes))
                .toList();
    }

    private static String cell(Table table, int row, int column) {
        List<String> cells = table.rows().get(row);
        return column < cells.size() ? cells.get(column) : "";
    }

    private static Lettering type(Table table, int row, int column) {
        return (table.style() == Table.Style.LIST ? column : row) == 0 ? NAME : CELL;
    }
}
