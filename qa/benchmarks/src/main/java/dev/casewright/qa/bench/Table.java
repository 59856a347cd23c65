package dev.casewright.qa.bench;

import java.util.List;
import java.util.Locale;

/** A Markdown table, printed a row at a time as the figures come in. */
final class Table {
    private Table() {}

    static void begin(String heading, String... columns) {
        System.out.println("\n### " + heading + "\n");
        row(columns);
        System.out.println("|---".repeat(columns.length) + "|");
    }

    static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    /** A percentile of times in milliseconds, by nearest rank. */
    static String rank(List<Double> sorted, int percent) {
        return decimal(sorted.get((sorted.size() * percent + 99) / 100 - 1), 1) + " ms";
    }

    static String whole(double number) {
        return String.format(Locale.ROOT, "%,.0f", number);
    }

    static String decimal(double number, int places) {
        return String.format(Locale.ROOT, "%,." + places + "f", number);
    }
}
