package dev.casewright.story.print;

import dev.casewright.kinds.page.Lineation;
import dev.casewright.mystery.casefile.Story;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Plain text that fits a terminal. */
final class TextPage implements Page {
    private static final String INDENT = "  ";
    private static final String GUTTER = "  ";

    private final StringBuilder text = new StringBuilder();

    void title(String title) {
        underlined(title.toUpperCase(Locale.ROOT), '=');
    }

    @Override
    public void heading(String title) {
        underlined(title, '-');
    }

    private void underlined(String title, char rule) {
        gap();
        text.append(Lineation.underlined(title, rule)).append('\n');
    }

    @Override
    public void gap() {
        if (!text.isEmpty() && text.lastIndexOf("\n\n") != text.length() - 2) {
            text.append('\n');
        }
    }

    @Override
    public void prose(String words) {
        words.lines().forEach(line -> hang("", line));
    }

    @Override
    public void lead(String words) {
        prose(words);
    }

    @Override
    public void file(String id, String title, String particulars) {
        gap();
        hang(id + ". ", title);
        if (!particulars.isEmpty()) {
            hang(" ".repeat(id.length() + 2), particulars);
        }
        gap();
    }

    @Override
    public void clue(String label, String sentence) {
        hang(INDENT + INDENT + label + " ", sentence);
    }

    @Override
    public void numbered(List<String> sentences) {
        table(IntStream.range(0, sentences.size())
                .mapToObj(i -> List.of("[" + (i + 1) + "]", sentences.get(i)))
                .toList());
    }

    @Override
    public void glossary(List<Story.Term> terms) {
        terms.forEach(term -> hang("- ", '"' + term.term() + "\": " + term.meaning()));
    }

    @Override
    public void headedTable(List<List<String>> rows) {
        List<List<String>> shown = new ArrayList<>(rows);
        shown.set(
                0,
                rows.get(0).stream().map(name -> name.toUpperCase(Locale.ROOT)).toList());
        table(shown);
    }

    @Override
    public void lookUp(List<List<String>> rows) {
        List<String> names = rows.get(0);
        table(rows.stream()
                .skip(1)
                .map(row -> List.of(
                        row.get(0) + ":",
                        IntStream.range(1, row.size())
                                .mapToObj(column -> names.get(column) + "=" + row.get(column))
                                .collect(Collectors.joining(", "))))
                .toList());
    }

    @Override
    public void indented(String words) {
        words.lines().forEach(line -> hang(INDENT, line));
    }

    /** Wraps the words in a column to the right of the label. */
    void hang(String label, String words) {
        for (String line : Lineation.hang(label, words).split("\n", -1)) {
            text.append(line.stripTrailing()).append('\n');
        }
    }

    /** In aligned columns, of which the last wraps. */
    @Override
    public void table(List<List<String>> rows) {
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
        return rows.stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }

    @Override
    public String toString() {
        return text.toString().stripTrailing() + "\n";
    }
}
