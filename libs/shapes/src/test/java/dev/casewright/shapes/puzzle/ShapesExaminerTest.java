package dev.casewright.shapes.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.YamlText;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.Examiners;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rulebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesExaminerTest {
    private static final String OPEN = "yes: [rc rs rh rq, bc bc bs bt]\n";
    private static final String UNIQUE = OPEN + "no: [rc bs bh rq, gs ks ps yt]\n";

    private final Rulebook book = Rulebook.shipped();

    @Test
    void oneRuleIsNamedWithItsGradeAndTheSpareExamples() {
        Examiner.Findings findings = examine(UNIQUE);

        assertThat(findings.passes()).isTrue();
        assertThat(findings.json().<ObjectNode>without("steps")).isEqualTo(Json.parse("""
                {"verdict": "unique", "rule": "s1", "grade": "medium", "redundant": [1, 3],
                 "rules": [{"rule": "s1", "name": "all shapes are one colour", "text": "all shapes have the same colour"}]}"""));
        assertThat(findings.json().at("/steps/2/rulesOut")).isEqualTo(Json.parse("[\"s5\", \"s14\"]"));
        assertThat(findings.text()).contains("s1: all shapes are one colour", "4. no: green star, black star");
    }

    @Test
    void anyExamplesGetJustTheRulesThatFitAndAdviceThatWorks() {
        Random random = new Random(3);
        List<String> verdicts = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            List<Example> examples = new ArrayList<>();
            for (int count = 1 + random.nextInt(6); count > 0; count--) {
                examples.add(new Example(new Row(random.nextInt(Row.COUNT)), random.nextBoolean()));
            }
            JsonNode report = examine(new ShapesRecord(examples, book.named("s1"), book).puzzleJson())
                    .json();
            List<String> fitting = Puzzles.fitting(examples, book);

            assertThat(report.get("rules").findValuesAsText("rule")).isEqualTo(fitting);
            verdicts.add(report.get("verdict").asText());
            if (fitting.isEmpty()) {
                assertLeast(
                        report.get("conflict")
                                .valueStream()
                                .map(i -> examples.get(i.asInt()))
                                .toList(),
                        List.of(),
                        0);
            } else if (fitting.size() > 1) {
                assertLeast(Example.readAll(Field.root(report).get("suggestion")), examples, 1);
            }
        }
        assertThat(verdicts).contains("unique", "multiple", "none");
    }

    @Test
    void whenNoRuleFitsTheNearestAreNamed() {
        Examiner.Findings findings = examine(OPEN + "no: [rc bs bh rq, rc bs bs rq, gs gc gt gq]");

        assertThat(findings.passes()).isFalse();
        assertThat(findings.json().at("/nearest/0/broken")).isEqualTo(Json.parse("[4]"));
        assertThat(findings.text()).contains("No rule fits", "s1: all shapes are one colour (against example 5)");
    }

    @Test
    void rowsMayBeWordsCodesOrObjects() {
        String objects = Row.parse("gs ks ps yt").toJson().toString();

        assertThat(examine("""
                        kind: Shapes
                        examples:
                          - {row: "Red circle, red star, red heart and a red square", fits: true}
                        yes:
                          - blue circle | blue circle | blue star | blue triangle
                        no:
                          - RC BS BH RQ
                          - %s
                        """.formatted(objects)).json())
                .isEqualTo(examine(UNIQUE).json());
    }

    @Test
    void usersRulesComeFromTheFileOrFromTheRecord() {
        for (String rules : List.of("rules: |\n", "rules:\n")) {
            JsonNode report = examine(OPEN + rules + "  starry (stars): there is a star\n")
                    .json();
            assertThat(report.get("rules").findValuesAsText("rule")).containsExactly("s1", "s5", "s14", "starry");
        }
        PuzzleRecord record = Puzzles.draw("{'rule': 'a', 'rules': 'a: there is a star'}", 0);
        assertThat(examine(Json.tree(record)).json().path("rule").asText()).isEqualTo("a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S1                      | []
            {rule: s5}              | [2]
            {answer: {rule: s2}}    | [0, 1]
            there is a red or blue  | [2]
            """)
    void aRivalAnswerIsToldTheExamplesThatItBreaks(String answer, String broken) {
        Examiner.Findings findings = examine(UNIQUE + "check: " + answer);

        assertThat(findings.json().at("/check/broken")).isEqualTo(Json.parse(broken));
        assertThat(findings.passes()).isEqualTo(broken.equals("[]"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {yes: [rc rc rc]}                            | yes[0]: a row has 4 shapes, not 3
            {no: [rc rc rc red circel]}                  | no[0]: shape 4: no type "circel"; did you mean "circle"?
            {yes: []}                                    | there are no examples
            {exmples: []}                                | unknown field "exmples"; did you mean "examples"?
            {puzzle: {examples: [{row: rc rc rc rc}]}}   | puzzle.examples[0].fits: missing
            {yes: [rc rc rc rc], rules: {a: there is 1 colour}} | rules, line 1: the rule "a" means the same as "s1"
            {yes: [rc rc rc rc], check: s99}             | check: no rule "s99"
            {yes: [rc rc rc rc], check: there is a stra} | check: column 12: expected
            {kind: shaps}                                | kind: no kind "shaps"; did you mean "shapes"?
            {title: mine}                                | expected a puzzle, with "examples" for the kind shapes
            """)
    void aSlipGetsItsPlaceAndCause(String yaml, String message) {
        assertThatThrownBy(() -> examine(yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void theLimitIsOnAllTheExamplesTogether() {
        String hundred = "\n  - rc rc rc rc".repeat(100);

        assertThat(examine("yes:" + hundred + "\nno:" + hundred).json().get("conflict"))
                .hasSize(2);
        assertThatThrownBy(() -> examine("yes:" + hundred + "\nno:" + hundred + "\n  - rc rc rc rc"))
                .hasMessage("there are 201 examples; the limit is 200");
    }

    /** With the given examples, these leave so many rules, and any fewer of them leave more. */
    private void assertLeast(List<Example> these, List<Example> given, int left) {
        List<Example> all = new ArrayList<>(these);
        all.addAll(given);
        assertThat(Puzzles.fitting(all, book)).hasSize(left);
        for (int i = 0; i < these.size(); i++) {
            List<Example> fewer = new ArrayList<>(all);
            fewer.remove(i);
            assertThat(Puzzles.fitting(fewer, book)).hasSizeGreaterThan(left);
        }
    }

    private static Examiner.Findings examine(String yaml) {
        return examine(YamlText.parse(yaml));
    }

    private static Examiner.Findings examine(JsonNode request) {
        return new Examiners()
                .of(Field.root(request))
                .readRequest((ObjectNode) request)
                .examine(true, Examiner.TIME_LIMIT);
    }
}
