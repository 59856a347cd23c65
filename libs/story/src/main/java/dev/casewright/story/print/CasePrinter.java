package dev.casewright.story.print;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.logic.puzzle.Category;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;
import dev.casewright.logic.random.Dice;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** Prints a case as its story or, where it has none, as the bare puzzle. */
public final class CasePrinter implements Printer {

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public String question(PuzzleRecord record) {
        CaseRecord read = CaseRecord.of(record);
        TextPage page = new TextPage();
        if (record.story() != null) {
            page.title(read.story().title());
        }
        printQuestion(page, record, read).ifPresent(envelopes -> {
            page.title("Sealed section: fold the page here, and read only what you have earned");
            envelopes.printSealed(page);
        });
        return page.toString();
    }

    @Override
    public String answer(PuzzleRecord record) {
        CaseRecord read = CaseRecord.of(record);
        TextPage page = new TextPage();
        page.heading("The answer");
        verdict(record, read).forEach(row -> page.hang(StringUtils.rightPad(row.get(0) + ": ", 9), row.get(1)));
        page.hang("Grade:   ", read.grade().label());
        page.gap();
        page.headedTable(rows(read));
        printDenouement(page, read);
        return page.toString();
    }

    @Override
    public Chapter chapter(PuzzleRecord record) {
        CaseRecord read = CaseRecord.of(record);
        Puzzle puzzle = read.puzzle();
        boolean told = record.story() != null;
        Trail trail = new Trail(read, told ? read.layout().files() : List.of());

        BlockPage question = new BlockPage();
        BlockPage sealed = new BlockPage();
        printQuestion(question, record, read).ifPresent(envelopes -> envelopes.printSealed(sealed));
        question.addAll(new Worksheet(puzzle).blocks());

        BlockPage solution = new BlockPage();
        solution.table(verdict(record, read));
        solution.headedTable(rows(read));
        solution.addAll(trail.findings());
        printDenouement(solution, read);

        return new Chapter(
                told
                        ? read.story().title()
                        : "Logic puzzle: " + puzzle.size() + " suspects, "
                                + puzzle.categories().size() + " categories",
                read.grade().label(),
                question.blocks(),
                sealed.blocks(),
                trail.hints(),
                solution.blocks());
    }

    /** Returns a staged case's envelopes, which belong somewhere out of sight. */
    private static Optional<Envelopes> printQuestion(Page page, PuzzleRecord record, CaseRecord read) {
        if (record.story() == null) {
            BarePages.print(page, read.puzzle(), read.hasLiar());
            return Optional.empty();
        }
        List<Layout.Entry> withheld =
                read.layout().files().stream().filter(file -> file.stage() > 0).toList();
        new StoryPages(page)
                .print(read.story()
                        .without(withheld.stream().map(Layout.Entry::id).toList()));
        if (withheld.isEmpty()) {
            return Optional.empty();
        }
        Envelopes envelopes =
                new Envelopes(read, withheld, Dice.of(record.seed(), record.candidate(), "print.envelopes"));
        envelopes.printIndex(page);
        return Optional.of(envelopes);
    }

    private static List<List<String>> verdict(PuzzleRecord record, CaseRecord read) {
        Puzzle puzzle = read.puzzle();
        if (puzzle.culprit() == null) {
            return List.of();
        }
        Item culprit = CaseRecord.culpritRow(puzzle, read.solution()).get(CaseRecord.SUSPECTS);
        return List.of(
                List.of("Culprit", puzzle.nameOf(culprit)),
                List.of("Motive", record.answer().path("motive").asText()));
    }

    private static List<List<String>> rows(CaseRecord read) {
        Puzzle puzzle = read.puzzle();
        Solution solution = read.solution();
        List<List<String>> rows = new ArrayList<>();
        rows.add(puzzle.categories().stream().map(Category::name).toList());
        for (int row = 0; row < puzzle.size(); row++) {
            rows.add(solution.row(row).stream().map(puzzle::nameOf).toList());
        }
        return rows;
    }

    private static void printDenouement(Page page, CaseRecord read) {
        String denouement = read.scenes().denouement();
        if (!denouement.isEmpty()) {
            page.heading("The denouement");
            page.prose(denouement);
        }
    }
}
