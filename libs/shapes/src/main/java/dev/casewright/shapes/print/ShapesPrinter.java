package dev.casewright.shapes.print;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Printer;
import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Lineation;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.rule.NamedRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Prints a puzzle's examples with the rules to choose from, since it has one answer only among those. */
public final class ShapesPrinter implements Printer {
    private static final String UNTITLED = "Find the hidden rule";

    @Override
    public String kind() {
        return ShapesRecord.KIND;
    }

    @Override
    public String question(PuzzleRecord record) {
        ShapesRecord read = ShapesRecord.of(record);
        return String.join(
                        "\n\n",
                        Lineation.underlined(title(record).toUpperCase(Locale.ROOT), '='),
                        Lineation.hang("", task(read)),
                        PlainText.key(),
                        PlainText.examples(read.examples(), 1),
                        "The rules to choose from:\n" + PlainText.rules(read.rulebook()))
                + "\n";
    }

    @Override
    public String answer(PuzzleRecord record) {
        ShapesRecord read = ShapesRecord.of(record);
        return "The answer\n----------\n"
                + Lineation.hang("Rule:  ", identify(read.rule())) + "\n"
                + Lineation.hang("Grade: ", grade(record)) + "\n\n"
                + new Sieve(read)
                        .findings().stream()
                                .map(finding -> Lineation.hang("", finding) + "\n")
                                .collect(Collectors.joining());
    }

    @Override
    public Chapter chapter(PuzzleRecord record) {
        ShapesRecord read = ShapesRecord.of(record);
        Sieve sieve = new Sieve(read);

        List<Block> question = new ArrayList<>();
        question.add(new Block.Paragraph(task(read)));
        question.add(Figures.key());
        question.add(new Block.Heading("The rows"));
        for (int i = 0; i < read.examples().size(); i++) {
            question.add(Figures.example(i + 1, read.examples().get(i)));
        }
        question.addAll(Checklist.of(read.rulebook()));

        List<Block> hints = new ArrayList<>();
        sieve.hints().forEach(hint -> hints.add(new Block.Item((hints.size() + 1) + ".", hint, false)));

        List<Block> solution = new ArrayList<>();
        solution.add(new Block.Item("Rule", identify(read.rule()), true));
        sieve.findings().forEach(finding -> solution.add(new Block.Paragraph(finding)));

        return new Chapter(title(record), grade(record), question, List.of(), hints, solution);
    }

    private static String title(PuzzleRecord record) {
        JsonNode story = record.story();
        return story == null ? UNTITLED : story.path("title").asText(UNTITLED);
    }

    private static String task(ShapesRecord read) {
        return "A hidden rule decides whether a row of four shapes fits. Just one of the "
                + read.rulebook().all().size()
                + " rules below is true of every row that fits, and false of every row that doesn't. Which?";
    }

    private static String identify(NamedRule rule) {
        String text = rule.rule().text();
        return rule.id() + ", " + text + (rule.name().equals(text) ? "" : " (" + rule.name() + ")");
    }

    private static String grade(PuzzleRecord record) {
        return record.answer().path("grade").asText();
    }
}
