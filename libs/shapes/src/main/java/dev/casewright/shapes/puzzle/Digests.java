package dev.casewright.shapes.puzzle;

import dev.casewright.input.Sha256;
import dev.casewright.shapes.row.RowSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

final class Digests {
    private static final int ID_BYTES = 16;
    private static final int SOUNDINGS = 64;

    private Digests() {}

    /**
     * The same for the same examples in any order. They settle which shipped rule is meant, but not which user's, so
     * that adds a sample of its rows, which is the same under any name and phrasing.
     */
    static String id(ShapesRecord puzzle) {
        String examples = puzzle.examples().stream()
                .map(example -> (example.fits() ? "+" : "-") + example.row().words())
                .sorted()
                .collect(Collectors.joining());
        String meaning = puzzle.hasOwnRule() ? soundings(puzzle.rule().rule().rows()) : "";
        return Sha256.hex(ShapesRecord.KIND + examples + meaning, ID_BYTES);
    }

    private static String soundings(RowSet rows) {
        return rows.count()
                + IntStream.range(0, SOUNDINGS)
                        .mapToObj(i ->
                                " " + rows.nth(i * rows.count() / SOUNDINGS).index())
                        .collect(Collectors.joining());
    }
}
