package dev.casewright.cli.console;

import dev.casewright.kinds.page.Lineation;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How the shells set their text. */
public final class Text {
    public static final int WIDTH = Lineation.WIDTH;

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
        int width = rows.stream().mapToInt(row -> row.get(0).length()).max().orElse(0);
        return rows.stream()
                .map(row -> hang("  " + padded(row.get(0), width + 2), String.join("; ", row.subList(1, row.size())))
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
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
