package dev.casewright.story.print;

import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.logic.text.ClueText;
import dev.casewright.story.wording.Oath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out a case that has no story. */
final class BarePages {
    private BarePages() {}

    static void print(Page page, Puzzle puzzle, boolean liar) {
        page.heading("The categories");
        page.prose("Each suspect goes with exactly one item of every other category, and no two go with the same one. "
                + (liar
                        ? "Each suspect " + Oath.VERB
                                + " to one statement. The culprit's is false, and everyone else's is true. Every other clue is true."
                        : "Every clue is true."));
        page.gap();
        page.table(puzzle.categories().stream()
                .map(category -> List.of(category.name(), items(category)))
                .toList());
        for (Category category : puzzle.categories()) {
            if (!category.attributes().isEmpty()) {
                page.gap();
                page.headedTable(attributes(category));
            }
        }
        page.heading("The clues");
        page.numbered(puzzle.clues().stream()
                .map(clue -> sentence(puzzle, clue, liar))
                .toList());
        page.heading("The question");
        Item mark = puzzle.culprit();
        page.prose(
                mark == null
                        ? "Which items go together?"
                        : "The culprit is the suspect whose "
                                + puzzle.categories().get(mark.category()).name() + " is " + puzzle.nameOf(mark)
                                + ". Who is that?");
    }

    /** Clues compare an ordered category's numbers, so they are given unless they just count along the list. */
    private static String items(Category category) {
        List<String> items = new ArrayList<>(category.items());
        List<Integer> values = category.values();
        boolean counting = IntStream.range(0, values.size()).allMatch(item -> values.get(item) == values.get(0) + item);
        for (int item = 0; !counting && item < values.size(); item++) {
            String value = String.valueOf(values.get(item));
            if (!items.get(item).replaceAll("[^-\\d]", "").equals(value)) {
                items.set(item, items.get(item) + " (" + value + ")");
            }
        }
        return String.join(", ", items);
    }

    private static String sentence(Puzzle puzzle, Clue clue, boolean liar) {
        return Statement.of(puzzle, clue)
                .filter(statement -> liar)
                .map(statement ->
                        Oath.frame(puzzle.nameOf(statement.speaker()), ClueText.of(puzzle, statement.claim())))
                .orElseGet(() -> ClueText.of(puzzle, clue));
    }

    private static List<List<String>> attributes(Category category) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(Stream.of(category.name()), category.attributes().keySet().stream())
                .toList());
        for (int item = 0; item < category.items().size(); item++) {
            List<String> row = new ArrayList<>(List.of(category.items().get(item)));
            for (List<String> column : category.attributes().values()) {
                row.add(column.get(item));
            }
            rows.add(row);
        }
        return rows;
    }
}
