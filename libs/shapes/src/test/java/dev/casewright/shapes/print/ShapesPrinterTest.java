package dev.casewright.shapes.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.page.Block;
import dev.casewright.kinds.page.Chapter;
import dev.casewright.kinds.page.Lineation;
import dev.casewright.kinds.page.Shape;
import dev.casewright.shapes.puzzle.Example;
import dev.casewright.shapes.puzzle.ShapesDrawer;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ShapesPrinterTest {
    private static final List<PuzzleRecord> ONE_OF_EACH = Rulebook.shipped().all().stream()
            .map(rule -> new ShapesDrawer().draw(Json.object().put("rule", rule.id()), "print", 0))
            .toList();

    private final ShapesPrinter printer = new ShapesPrinter();

    @Test
    void theRowsOfTheTextReadBackAsTheExamples() {
        for (PuzzleRecord record : ONE_OF_EACH) {
            List<Example> read = Pattern.compile("(?m)^ +\\d+ +(yes|no) +(.*)")
                    .matcher(printer.question(record))
                    .results()
                    .map(line -> new Example(
                            Row.parse(line.group(2).replace('|', ',')),
                            line.group(1).equals("yes")))
                    .toList();

            assertThat(read).isEqualTo(ShapesRecord.of(record).examples());
            assertThat((printer.question(record) + printer.answer(record)).lines())
                    .allMatch(line -> line.matches("[ -~]{0," + Lineation.WIDTH + "}"));
        }
    }

    @Test
    void apartFromItsRowsTheQuestionIsTheSameWhateverTheRule() {
        assertThat(ONE_OF_EACH.stream()
                        .map(record -> printer.question(record).replaceAll("(?m)^ +\\d+ +(yes|no) .*\n", ""))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void theSolutionCrossesOffEachOtherRuleOnceByARowThatRefutesIt() {
        for (PuzzleRecord record : ONE_OF_EACH) {
            ShapesRecord puzzle = ShapesRecord.of(record);
            List<NamedRule> standing = new ArrayList<>(puzzle.rulebook().all());
            for (String finding : new Sieve(puzzle).findings()) {
                Example example = puzzle.examples()
                        .get(Integer.parseInt(found("\\d+", finding).get(0)) - 1);
                assertThat(finding.contains("doesn't fit")).isNotEqualTo(example.fits());
                for (String id : found("s\\d+", finding)) {
                    NamedRule rule = puzzle.rulebook().named(id);
                    assertThat(example.agreesWith(rule.rule())).isFalse();
                    assertThat(standing.remove(rule)).isTrue();
                }
            }

            assertThat(standing).containsExactly(puzzle.rule());
            assertThat(printer.answer(record))
                    .contains("Rule:  " + puzzle.rule().id() + ",");
        }
    }

    @Test
    void noHintLeavesJustTheAnswer() {
        for (PuzzleRecord record : ONE_OF_EACH) {
            assertThat(new Sieve(ShapesRecord.of(record)).hints())
                    .isNotEmpty()
                    .allMatch(hint -> found("s\\d+", hint).size() != 1);
        }
    }

    @Test
    void aDrawnRowSaysItsColoursAndItsVerdictInWords() {
        Row row = Row.parse("red star, green star, black plus, yellow heart");

        assertThat(labels(Figures.example(3, new Example(row, false))))
                .containsExactly("Row 3", "red", "green", "black", "yellow", "✗ doesn't fit");
        assertThat(labels(Figures.example(3, new Example(row, true)))).endsWith("✓ fits");
    }

    @Test
    void eachTypeHasAnOutlineOfItsOwn() {
        Shape.Ink ink = Shape.Ink.outline(dev.casewright.kinds.page.Colour.BLACK, 1);

        assertThat(Type.ALL.stream().map(type -> Outlines.of(type, new Shape.Point(0, 0), 10, ink)))
                .doesNotHaveDuplicates();
    }

    @Test
    void aUsersRuleIsAmongTheChoicesHoweverLong() {
        String text = "there are at least 2 stars and the first shape has more corners than the last shape and there is"
                + " no heart";
        PuzzleRecord record = new ShapesDrawer()
                .draw(Json.object().put("rules", "starry: " + text).put("rule", "starry"), "print", 0);
        Chapter chapter = printer.chapter(record);

        assertThat(printer.question(record))
                .containsIgnoringWhitespaces("28 rules")
                .containsIgnoringWhitespaces("starry " + text);
        assertThat(printer.question(record).lines()).allMatch(line -> line.length() <= Lineation.WIDTH);
        assertThat(chapter.question())
                .contains(new Block.Table(Block.Table.Style.LIST, List.of(List.of("☐ starry", text))));
        assertThat(chapter.solution()).first().isEqualTo(new Block.Item("Rule", "starry, " + text, true));
    }

    private static List<String> labels(Block figure) {
        return ((Block.Figure) figure)
                .shapes().stream()
                        .filter(Shape.Label.class::isInstance)
                        .map(label -> ((Shape.Label) label).text())
                        .toList();
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
