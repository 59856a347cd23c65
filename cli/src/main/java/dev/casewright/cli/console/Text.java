package dev.casewright.cli.console;

import dev.casewright.kinds.page.Lineation;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the shells set their text. */
public final class Text {
    public static final int WIDTH = Lineation.WIDTH;

    /** A longer label gets a line of its own, so that it doesn't squeeze every row of its table. */
    private static final int LONGEST_LABEL = 32;

    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}&&[^\\n]]");

    private Text() {}

    /** A record or a note may hold anything, and none of it is to command the terminal. */
    public static String harmless(String text) {
        return CONTROLS.matcher(text.replace('\t', ' ')).replaceAll("?");
    }

    public static String wrap(String words) {
        return hang("", words);
    }

    public static String hang(String label, String words) {
        return Lineation.hang(label, words);
    }

    /** Aligns the first cell of each row, and wraps the others beside it. */
    public static String table(List<List<String>> rows) {
        int widest = widestLabel(rows, Integer.MAX_VALUE);
        boolean fits = rows.stream().allMatch(row -> widest + 4 + words(row).length() <= WIDTH);
        int width = fits ? widest : widestLabel(rows, LONGEST_LABEL);
        return rows.stream().map(row -> tableRow(row, width).stripTrailing()).collect(Collectors.joining("\n"));
    }

    private static int widestLabel(List<List<String>> rows, int limit) {
        return rows.stream()
                .mapToInt(row -> row.get(0).length())
                .filter(length -> length <= limit)
                .max()
                .orElse(0);
    }

    private static String tableRow(List<String> row, int width) {
        String label = row.get(0);
        return label.length() <= width
                ? hang("  " + padded(label, width + 2), words(row))
                : "  " + label + "\n" + hang(" ".repeat(width + 4), words(row));
    }

    private static String words(List<String> row) {
        return String.join("; ", row.subList(1, row.size()));
    }

    public static String heading(String title) {
        return Lineation.underlined(title, '─');
    }

    public static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
