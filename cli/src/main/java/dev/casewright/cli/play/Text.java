package dev.casewright.cli.play;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** Wraps text to the width of a terminal. */
final class Text {
    static final int WIDTH = 80;

    private Text() {}

    static String wrap(String words) {
        return hang("", words);
    }

    /** Wraps to the right of the label, and keeps the text's own line breaks. */
    static String hang(String label, String words) {
        int room = Math.max(WIDTH / 4, WIDTH - label.length());
        String wrapped = words.lines()
                .map(line -> WordUtils.wrap(line, room, "\n", true))
                .collect(Collectors.joining("\n"));
        return label + wrapped.replaceAll("\n(?=.)", "\n" + " ".repeat(label.length()));
    }

    /** Aligns the first cell of each row, and wraps the others beside it. */
    static String table(List<List<String>> rows) {
        int width = rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0);
        return rows.stream()
                .map(row -> hang("  " + padded(row.get(0), width + 2), String.join("; ", row.subList(1, row.size())))
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    static String heading(String title) {
        return wrap(title) + "\n" + "─".repeat(Math.min(WIDTH, title.length()));
    }

    static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
