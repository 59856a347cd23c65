package dev.casewright.shapes.rule;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.BadInputException;
import dev.casewright.shapes.row.Pattern;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.RowSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** Rules drawn at random from the manual's grammar. */
class RulePropertiesTest {
    private static final Map<String, String> GRAMMAR = Map.of(
            "RULE", "SAY|SAY|not SAY|SAY and SAY|SAY or SAY|if SAY then SAY|not ( SAY or SAY ) and SAY",
            "SAY",
                    "there are AMOUNT SHAPES|there are AMOUNT different ATTRIBUTE|there are more SHAPES than SHAPES"
                            + "|there are as many SHAPES as SHAPES|PLACE ONE|every SHAPES ONE|AMOUNT SHAPES ONE|the ends TWO"
                            + "|PLACE and PLACE TWO|neighbours TWO|no neighbours TWO|all SHAPES TWO|no two SHAPES TWO"
                            + "|any two SHAPES of the same ATTRIBUTE TWO|AMOUNT pairs TWO|AMOUNT pairs of neighbours TWO"
                            + "|the ATTRIBUTE read the same backwards|the corners always fall|the corners never fall",
            "ONE",
                    "is SHAPES|is not SHAPES|is next to SHAPES|is before SHAPES|is not after SHAPES|has AMOUNT corners"
                            + "|has more corners than PLACE|has the same ATTRIBUTE as PLACE|is identical to PLACE",
            "TWO", "have the same ATTRIBUTE|have different ATTRIBUTE|are identical|are different",
            "SHAPES", "shape|COLOUR|TYPE|COLOUR TYPE|COLOUR or TYPE|COLOUR or COLOUR TYPE|COLOUR with AMOUNT corners",
            "AMOUNT", "a|no|2|exactly 1|at least 2|at most 3|more than 3|fewer than 0|3 or more|6",
            "PLACE", "the first shape|the second shape|the third shape|the last shape",
            "ATTRIBUTE", "colour|type|number of corners|shape",
            "COLOUR", "red|blue|green|purple|black|yellow",
            "TYPE", "circle|heart|triangle|square|plus|star");

    /** The rows tried cover every pattern of colours and every pattern of types, twice. */
    @Property(tries = 150, shrinking = ShrinkingMode.OFF)
    void theBitSetAgreesWithTestingRows(@ForAll long seed) {
        Random random = new Random(seed);
        Rule rule = Rule.parse(expand("RULE", random));
        RowSet rows = rule.rows();
        assertThat(IntStream.range(0, Pattern.COUNT)
                        .boxed()
                        .flatMap(pattern -> Stream.of(
                                Row.ofPatterns(pattern, random.nextInt(Pattern.COUNT)),
                                Row.ofPatterns(random.nextInt(Pattern.COUNT), pattern)))
                        .filter(row -> rows.has(row) != rule.test(row)))
                .as(rule.text())
                .isEmpty();
    }

    @Property(tries = 2, shrinking = ShrinkingMode.OFF)
    void theyAgreeOnEveryRow(@ForAll long seed) {
        Rule rule = Rule.parse(expand("SAY", new Random(seed)));
        assertThat(rule.rows()).as(rule.text()).isEqualTo(RowSet.where(rule::test));
    }

    @Property(tries = 300, shrinking = ShrinkingMode.OFF)
    void aMangledRuleIsReadOrGetsAColumn(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> words = new ArrayList<>(List.of(expand("RULE", random).split(" ", -1)));
        List<String> strays = List.of("", ")", "(", "\0", "🙂", "99999999999", words.get(random.nextInt(words.size())));
        words.set(random.nextInt(words.size()), strays.get(random.nextInt(strays.size())));
        String text = String.join(" ", words);
        try {
            assertThat(Rule.parse(text).text()).isEqualToIgnoringWhitespace(text);
        } catch (BadInputException e) {
            assertThat(Integer.parseInt(e.place().replace("column ", ""))).isBetween(1, text.length() + 1);
        }
    }

    private static String expand(String symbol, Random random) {
        if (!GRAMMAR.containsKey(symbol)) {
            return symbol;
        }
        String[] choices = GRAMMAR.get(symbol).split("\\|", -1);
        return Stream.of(choices[random.nextInt(choices.length)].split(" ", -1))
                .map(part -> expand(part, random))
                .collect(Collectors.joining(" "));
    }
}
