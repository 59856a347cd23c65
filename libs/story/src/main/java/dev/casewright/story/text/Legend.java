package dev.casewright.story.text;

import java.util.List;
import java.util.Optional;

/**
 * A list inside a plot: a heading line, then lines such as {@code - forgery: forged the will; dreads prison}. It reads
 * well as it stands, and the printer sets it as a table.
 *
 * @param rows each an item's name and then what is said of it
 */
public record Legend(String heading, List<List<String>> rows) {
    private static final String ROW = "\n- ";

    public Legend {
        rows = List.copyOf(rows);
    }

    /** Empty for a paragraph of plain prose. */
    public static Optional<Legend> read(String paragraph) {
        List<String> lines = List.of(paragraph.split(ROW, -1));
        List<List<String>> rows = lines.stream()
                .skip(1)
                .map(line -> List.of(line.split("[:;] ", -1)))
                .toList();
        return rows.isEmpty() ? Optional.empty() : Optional.of(new Legend(lines.get(0), rows));
    }

    public String paragraph() {
        StringBuilder text = new StringBuilder(heading);
        for (List<String> row : rows) {
            // A name may hold a colon itself, which an unbreakable space keeps from ending its cell.
            List<String> cells = row.stream()
                    .map(cell -> cell.replaceAll("([:;]) ", "$1\u00a0"))
                    .toList();
            text.append(ROW).append(cells.get(0));
            if (row.size() > 1) {
                text.append(": ").append(String.join("; ", cells.subList(1, row.size())));
            }
        }
        return text.toString();
    }
}
