package dev.casewright.cli.browse;

import dev.casewright.catalog.CollectionFile;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records.Line;
import java.util.Set;

/** The {@code list} command. Each row is printed as it is read, so any length fits in memory. */
record Listing(Screen screen, Pages pages, Cursor cursor, Set<String> kept) {
    private static final int MOST_UNASKED = 500;
    private static final int WINDOW = 50;

    void print(Order order) {
        CollectionFile file = cursor.file();
        int size = file.size();
        int from = 1;
        int to = size;
        boolean all = order.arguments().size() == 1 && order.arguments().get(0).equalsIgnoreCase("all");
        if (order.has(0) && !all) {
            from = order.number(0, size);
            to = Math.min(size, order.has(1) ? order.number(1, 999_999_999) : from + WINDOW - 1);
        } else if (size > MOST_UNASKED && !all) {
            from = Math.max(1, Math.min(cursor.position() + 1 - WINDOW / 2, size - WINDOW + 1));
            to = from + WINDOW - 1;
        }
        if (to < from) {
            throw Order.slip("list takes the lower number first");
        }
        int width = String.valueOf(to).length();
        for (int at = from - 1; at < to && !Thread.currentThread().isInterrupted(); at++) {
            String number = String.valueOf(at + 1);
            screen.show((at == cursor.position() ? "->" : "  ") + (kept.contains(file.id(at)) ? " * " : "   ")
                    + " ".repeat(width - number.length()) + number + "  "
                    + file.read(at).map(Line::record).map(this::summary).orElse("(damaged)"));
        }
        if (to - from + 1 < size) {
            screen.show("That is " + from + " to " + to + " of " + size + ". For others: list FROM TO, or list all.");
        }
        cursor.refresh();
    }

    private String summary(PuzzleRecord record) {
        try {
            return pages.summary(record);
        } catch (RuntimeException e) {
            // One record that its kind can't read must not hide the rest. Going to it gives the reason.
            return "(can't be read)";
        }
    }
}
