package dev.casewright.shapes.puzzle;

import static dev.casewright.shapes.puzzle.Puzzles.draw;
import static dev.casewright.shapes.puzzle.Puzzles.fitting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesDrawerTest {
    private static final String OWN = "starry: there are at least 2 stars\\n"
            + "lone: there are 4 red circles\\n"
            + "nearly: all shapes have the same colour and not there are 4 black stars";

    @Test
    void everyRuleAtEachOfItsGradesGivesMinimalPuzzlesThatOnlyItFits() {
        for (NamedRule rule : Rulebook.shipped().all()) {
            for (Grade grade : Grade.allOf(rule)) {
                for (int candidate = 0; candidate < 5; candidate++) {
                    PuzzleRecord record =
                            draw("{'rule': '%s', 'grade': '%s'}".formatted(rule.id(), grade.label()), candidate);

                    assertFair(record, rule.id());
                    assertThat(record.answer().path("grade").asText()).isEqualTo(grade.label());
                    assertThat(ShapesRecord.of(record).rows(true).size() >= 3)
                            .isEqualTo(grade == Grade.allOf(rule).get(0));
                }
            }
        }
    }

    @Test
    void leftToTheSeedEveryRuleAndGradeComesUpAndNoPuzzleTwice() {
        List<PuzzleRecord> records =
                LongStream.range(0, 200).mapToObj(n -> draw("{}", n)).toList();

        assertThat(records.stream().map(it -> it.answer().get("rule")).distinct())
                .hasSize(27);
        assertThat(records.stream().map(it -> it.answer().get("grade")).distinct())
                .hasSize(4);
        assertThat(records.stream().map(PuzzleRecord::id)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"s24, there are 4 different colours", "s25, there are no reds"})
    void aConditionalRulesPuzzleShowsBothSortsOfPositives(String id, String sentence) {
        Rule vacuous = Rule.parse(sentence);
        for (int candidate = 0; candidate < 20; candidate++) {
            assertThat(ShapesRecord.of(draw("{'rule': '" + id + "'}", candidate)).rows(true).stream()
                            .map(vacuous::test))
                    .contains(true, false);
        }
    }

    /** One row in all tells s1 from "nearly", and one row fits "lone". */
    @ParameterizedTest
    @CsvSource({"starry", "lone", "nearly", "s1"})
    void usersRulesAreHiddenAndRuledOutLikeAnyOther(String id) {
        PuzzleRecord record = draw("{'rule': '" + id + "', 'rules': '" + OWN + "'}", 0);

        assertFair(record, id);
        assertThat(record.stats().path("catalogue_size").asInt()).isEqualTo(30);
        assertThat(record.tags().contains("OWN_RULE")).isEqualTo(!id.equals("s1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rule': 's99'}                   | rule: no rule "s99"
            {'grade': 'medum'}                | grade: no grade "medum"; did you mean "medium"?
            {'rule': 's1', 'grade': 'expert'} | grade: a puzzle of s1 is easy or medium, never expert
            {'rules': '\\na: \\u001b'}         | rules, line 2: holds a control character
            {'rules': 3}                      | rules: expected text
            {'size': 4}                       | unknown field "size"
            {'rules': 'a: there are 5 reds'}  | rules, line 1: the rule "a" is never true
            {'rule': 'a', 'grade': 'medium', 'rules': 'a: there are 4 red circles'} | rule: no minimal set
            """)
    void optionsThatCannotBeMetAreRefused(String options, String message) {
        assertThatThrownBy(() -> draw(options, 0))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                  | 0 | v1 8e301a79 s13 +pt pc ps gt +bc bq gp gs +kc rt rs bp -pp bq yq pq -rs ph ps rq
            {}                  | 1 | v1 682b20c8 s7 +rq bh bt ys +pt gq rs kc -bh bh bt pq -bq kc ph rq
            {'grade': 'expert'} | 0 | v1 b188e2e6 s21 +gh kc ph bh +gq pp gp bs -rt gs pq ph -pt bp yq rh
            {'rule': 's24'}     | 7 | v1 01cf9592 s24 +kc bt rq rq +yq gs bt yq +ps gs bc yq -yq yq yh yq -rq rh rh rt
            {'rule': 'a', 'rules': 'a: there is a star'} | 0 | v1 c6931ee0 a +rp ys gp yp +yp kt ys pp -gc kc pp pt -bp kp pt yq
            """)
    void aSeedGivesThePuzzleThatItAlwaysHas(String options, int candidate, String pinned) {
        PuzzleRecord record = draw(options, candidate);
        ShapesRecord puzzle = ShapesRecord.of(record);
        String examples = puzzle.examples().stream()
                .map(it -> (it.fits() ? "+" : "-") + it.row().codes())
                .collect(Collectors.joining(" "));

        assertThat("v" + record.generator() + " " + record.id().substring(0, 8) + " "
                        + puzzle.rule().id() + " " + examples)
                .as("People share puzzles by seed. If this change is meant, raise ShapesDrawer.VERSION and pin anew")
                .isEqualTo(pinned);
    }

    private static void assertFair(PuzzleRecord record, String id) {
        ShapesRecord puzzle = ShapesRecord.of(record);
        assertThat(record.answer().path("rule").asText()).isEqualTo(id);
        assertThat(fitting(puzzle.examples(), puzzle.rulebook())).containsExactly(id);
        assertThat(puzzle.examples().stream().map(Example::fits)).contains(true, false);
        for (int left = 0; left < puzzle.examples().size(); left++) {
            List<Example> fewer = new ArrayList<>(puzzle.examples());
            fewer.remove(left);
            assertThat(fitting(fewer, puzzle.rulebook())).as(id).hasSizeGreaterThan(1);
        }
        assertThat(new ShapesCertifier().objection(record)).isEmpty();
    }
}
