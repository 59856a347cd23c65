package dev.casewright.story.print;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** Plain text that fits a terminal. */
final class Page {
    private static final int WIDTH = 80;
    private static final String INDENT = "  ";
    private static final String GUTTER = "  ";

    private final StringBuilder text = new StringBuilder();

    void heading(String title, char rule) {
        gap();
        hang("", title);
        text.append(String.valueOf(rule).repeat(Math.min(WIDTH, title.length())))
                .append('\n');
    }

    /** One empty line, however often it is asked for. */
    void gap() {
        if (!text.isEmpty() && text.lastIndexOf("\n\n") != text.length() - 2) {
            text.append('\n');
        }
    }

    /** Keeps the text's own line breaks. */
    void prose(String words) {
        words.lines().forEach(line -> hang("", line));
    }

    void indented(String words) {
        words.lines().forEach(line -> hang(INDENT, line));
    }

    /** Wraps the words in a column to the right of the label. */
    void hang(String label, String words) {
        String margin = label;
        for (String line : WordUtils.wrap(words, Math.max(WIDTH / 4, WIDTH - label.length()), "\n", false)
                .split("\n", -1)) {
            text.append((margin + line).stripTrailing()).append('\n');
            margin = " ".repeat(label.length());
        }
    }

    /** Rows of equal length, in aligned columns of which the last wraps. */
    void table(List<List<String>> rows) {
        for (List<String> row : rows) {
            StringBuilder label = new StringBuilder(INDENT);
            for (int column = 0; column < row.size() - 1; column++) {
                label.append(StringUtils.rightPad(row.get(column), width(rows, column)))
                        .append(GUTTER);
            }
            hang(label.toString(), row.get(row.size() - 1));
        }
    }

    private static int width(List<List<String>> rows, int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }

    @Override
    public String toString() {
        return text.toString().stripTrailing() + "\n";
    }
}
