package dev.casewright.cli;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.cli.console.Facts;
import dev.casewright.cli.console.Text;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.Roles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How matches are printed.
 *
 * @param divider what stands between two of them
 */
record Display(Function<PuzzleRecord, String> format, String divider) {
    static final Display JSON = new Display(Json::text, "");

    private static final String STARS = "\n" + "* ".repeat(20).strip() + "\n\n";
    private static final int SHORT_ID = 8;
    private static final int TITLE_WIDTH = 36;

    /** A view that the kind lacks is left out. */
    static Display of(Set<View> views, Curator curator, Supply supply) {
        Printer printer = Roles.load(Printer.class).of(curator.kind());
        List<Function<PuzzleRecord, String>> parts = new ArrayList<>();
        for (View view : views.contains(View.ALL) ? List.of(View.values()) : views) {
            switch (view) {
                case LINE -> parts.add(record -> line(record, curator));
                case BOARD -> parts.add(printer::question);
                case CGP -> supply.cgp().ifPresent(parts::add);
                case ANSWER -> parts.add(printer::answer);
                case STATS -> parts.add(Display::stats);
                case ALL -> {}
            }
        }
        boolean lines = Set.of(View.LINE, View.CGP).containsAll(views);
        return new Display(
                record -> parts.stream()
                        .map(part -> part.apply(record).stripTrailing())
                        .collect(Collectors.joining(lines ? "\n" : "\n\n")),
                lines ? "" : STARS);
    }

    static String vocabulary(Vocabulary vocabulary) {
        return "Tags:\n" + Text.table(Facts.tagRows(vocabulary).toList()) + "\n\nStats:\n"
                + Text.table(Facts.statRows(vocabulary).toList());
    }

    /** It spoils nothing, so an editor can still try the puzzle. */
    private static String line(PuzzleRecord record, Curator curator) {
        List<String> tags = curator.vocabulary().harmlessTags(record);
        int hidden = record.tags().size() - tags.size();
        return record.id().substring(0, Math.min(SHORT_ID, record.id().length())) + "  "
                + Text.padded(Facts.caption(record, curator), TITLE_WIDTH) + "  "
                + String.join(" ", tags)
                + (hidden == 0 ? "" : " (+" + hidden + " hidden)");
    }

    private static String stats(PuzzleRecord record) {
        return "Tags: " + String.join(" ", record.tags()) + "\n" + Facts.statTable(record);
    }
}
