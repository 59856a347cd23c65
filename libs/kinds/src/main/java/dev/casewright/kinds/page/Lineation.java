package dev.casewright.kinds.page;

import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;

/** Breaks plain text into the lines of a terminal, for every kind's pages and for the shells. */
public final class Lineation {
    public static final int WIDTH = 80;

    private Lineation() {}

    /** Wraps to the right of the label, and keeps the text's own line breaks. A word longer than a line is cut. */
    public static String hang(String label, String words) {
        int room = Math.max(WIDTH / 4, WIDTH - label.length());
        String wrapped = words.lines()
                .map(line -> WordUtils.wrap(line, room, "\n", true))
                .collect(Collectors.joining("\n"));
        return label + wrapped.replaceAll("\n(?=.)", "\n" + " ".repeat(label.length()));
    }

    public static String underlined(String title, char rule) {
        return hang("", title) + "\n" + String.valueOf(rule).repeat(Math.min(WIDTH, title.length()));
    }
}
