package dev.casewright.qa.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.qa.browser.Visitor.Device;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Rule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.Test;

/** The builder's words are in the app and the grammar is in the server, so this holds them together. */
class RuleBuilderTest extends InBrowser {
    private static final List<Row> ROWS =
            new Random(9).ints(12, 0, Row.COUNT).mapToObj(Row::new).toList();

    @Test
    void itCanSayEveryShippedRuleAndAllThatItSaysIsUnderstood() {
        Visitor visitor = visitor(Device.DESKTOP);
        visitor.button("Play shapes").click();
        visitor.choose("What to do", "Say the rule");
        RuleBuilder builder = new RuleBuilder(visitor);

        List<String> shipped = Rulebook.shipped().all().stream()
                .map(named -> named.rule().text())
                .toList();
        assertThat(builder.trySaying(shipped)).hasSize(27).isEqualTo(shipped);

        List<String> statements = builder.statements();
        System.err.println("[browser] The rule builder makes " + statements.size() + " statements.");
        assertThat(statements.size()).isGreaterThan(20_000);
        statements.forEach(RuleBuilderTest::parse);

        // At a joint, the parser might take the second statement's first words for more of the first.
        List<Rule> seconds = oneOfEach(statements, "^(\\S+ \\S+).*", "$1");
        for (Rule first : oneOfEach(statements, "^(\\S+ \\S+).* (\\S+)$", "$1 $2")) {
            for (Rule second : seconds) {
                assertJoins("%s and %s", first, second, Boolean::logicalAnd);
                assertJoins("%s or %s", first, second, Boolean::logicalOr);
                assertJoins("if %s then %s", first, second, (one, other) -> !one || other);
            }
        }
    }

    /** Statements that differ only in a colour, a type, a place or a number are of one sort. */
    private static List<Rule> oneOfEach(List<String> statements, String part, String key) {
        Set<String> parts = new HashSet<>();
        Set<String> sorts = new HashSet<>();
        return statements.stream()
                .filter(text -> {
                    String words = text.replaceFirst(part, key);
                    return parts.add(words)
                            && sorts.add(words.replaceAll("red|blue|green|purple|black|yellow", "red")
                                    .replaceAll("(circle|heart|triangle|square|plus|star)(e?s)?", "star")
                                    .replaceAll("second|third|last", "first")
                                    .replaceAll("\\d", "2"));
                })
                .map(Rule::parse)
                .toList();
    }

    private static void assertJoins(String joint, Rule first, Rule second, BinaryOperator<Boolean> meaning) {
        Rule joined = parse(joint.formatted(first, second));
        assertThat(ROWS.stream().filter(row -> joined.test(row) != meaning.apply(first.test(row), second.test(row))))
                .as("the rows that \"%s\" gets wrong", joined)
                .isEmpty();
    }

    private static Rule parse(String text) {
        try {
            return Rule.parse(text);
        } catch (RuntimeException e) {
            throw new AssertionError("The builder can say \"" + text + "\"", e);
        }
    }
}
