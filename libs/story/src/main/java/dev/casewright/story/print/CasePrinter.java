package dev.casewright.story.print;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Printer;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.logic.random.Dice;
import dev.casewright.logic.text.ClueText;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.story.wording.Oath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a case as its story or, where it has none, as the bare puzzle. */
public final class CasePrinter implements Printer {

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public String question(PuzzleRecord record) {
        CaseRecord read = CaseRecord.of(record);
        if (record.story() == null) {
            return bare(read.puzzle(), read.hasLiar());
        }
        Page page = new Page();
        List<Layout.Entry> withheld =
                read.layout().files().stream().filter(file -> file.stage() > 0).toList();
        new StoryPages(page)
                .print(read.story()
                        .without(withheld.stream().map(Layout.Entry::id).toList()));
        if (!withheld.isEmpty()) {
            new Envelopes(page, read, withheld).print(Dice.of(record.seed(), record.candidate(), "print.envelopes"));
        }
        return page.toString();
    }

    @Override
    public String answer(PuzzleRecord record) {
        CaseRecord read = CaseRecord.of(record);
        Puzzle puzzle = read.puzzle();
        Solution solution = read.solution();
        Page page = new Page();
        page.heading("The answer", '-');
        if (puzzle.culprit() != null) {
            List<Item> culprit = CaseRecord.culpritRow(puzzle, solution);
            page.hang("Culprit: ", puzzle.nameOf(culprit.get(CaseRecord.SUSPECTS)));
            page.hang("Motive:  ", record.answer().path("motive").asText());
        }
        page.hang("Grade:   ", read.grade().label());
        page.gap();
        List<List<String>> rows = new ArrayList<>();
        rows.add(puzzle.categories().stream()
                .map(category -> category.name().toUpperCase(Locale.ROOT))
                .toList());
        for (int row = 0; row < puzzle.size(); row++) {
            rows.add(solution.row(row).stream().map(puzzle::nameOf).toList());
        }
        page.table(rows);
        String denouement = read.scenes().denouement();
        if (!denouement.isEmpty()) {
            page.heading("The denouement", '-');
            page.prose(denouement);
        }
        return page.toString();
    }

    private static String bare(Puzzle puzzle, boolean liar) {
        Page page = new Page();
        page.heading("The categories", '-');
        page.prose("Each suspect goes with exactly one item of every other category, and no two go with the same one. "
                + (liar
                        ? "Each suspect " + Oath.VERB
                                + " to one statement. The culprit's is false, and everyone else's is true. Every other clue is true."
                        : "Every clue is true."));
        page.gap();
        page.table(puzzle.categories().stream()
                .map(category -> List.of(category.name(), String.join(", ", category.items())))
                .toList());
        for (Category category : puzzle.categories()) {
            if (!category.attributes().isEmpty()) {
                page.gap();
                page.table(attributes(category));
            }
        }
        page.heading("The clues", '-');
        page.table(IntStream.range(0, puzzle.clues().size())
                .mapToObj(i -> List.of(
                        "[" + (i + 1) + "]", sentence(puzzle, puzzle.clues().get(i), liar)))
                .toList());
        page.heading("The question", '-');
        Item mark = puzzle.culprit();
        page.prose(
                mark == null
                        ? "Which items go together?"
                        : "The culprit is the suspect whose "
                                + puzzle.categories().get(mark.category()).name() + " is " + puzzle.nameOf(mark)
                                + ". Who is that?");
        return page.toString();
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
                .map(name -> name.toUpperCase(Locale.ROOT))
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
