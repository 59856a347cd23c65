package dev.casewright.shapes.puzzle;

import dev.casewright.shapes.row.RowSet;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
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
        return HexFormat.of().formatHex(of(ShapesRecord.KIND + examples + meaning), 0, ID_BYTES);
    }

    static byte[] of(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String soundings(RowSet rows) {
        return rows.count()
                + IntStream.range(0, SOUNDINGS)
                        .mapToObj(i ->
                                " " + rows.nth(i * rows.count() / SOUNDINGS).index())
                        .collect(Collectors.joining());
    }
}
