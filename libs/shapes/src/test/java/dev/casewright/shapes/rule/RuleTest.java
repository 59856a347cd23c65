package dev.casewright.shapes.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.shapes.row.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RuleTest {
    @Test
    void eachStatementMeansWhatItSays() {
        // A rule, a row that fits it, and one that nearly does.
        for (String[] line : table("""
                there are more reds than stars | rc rs bc bc | rc rs bs bc
                there are fewer reds than stars | rs bs bc bc | rc rs bs bc
                there are as many hearts as circles | rh rc bs bs | rh rc bc bs
                there are at most 2 different shapes | rc bs bs rc | rc bs bs rs
                there are 2 different numbers of corners | rc rh rq rp | rc rh rq rs
                there are more than 2 reds | rc rc rc bc | rc rc bc bc
                there are fewer than 2 reds | rc bc bc bc | rc rc bc bc
                there are 2 or fewer shapes with at least 4 corners | rq rs rt rt | rq rs rp rt
                there are 2 reds and a blue | rc rc bc gc | rc rc gc gc
                there aren't any hearts | rc rc rc rc | rc rc rh rc
                there is a red or blue star | rs gc gc gc | rc gc gc gc
                every red or blue or green shape with 5 corners is before a heart | rc bc kh ks | rs bc kc kc
                there is a red or a blue star | rc gc gc gc | bc gc gc gc
                the last shape is not blue or green | bc bc bc rc | rc rc rc gc
                the second shape has no corners | rs rh rs rs | rc rt rc rc
                the first shape has more corners than the last shape | rs rc rc rq | rp rc rc rq
                the second shape has fewer corners than the third shape | rs rc rt rc | rc rc rh rs
                the 2nd shape is the same colour as the 4th | rc bc gc bs | bc bc bc rc
                every shape has a different type from the first shape or there is a star | rs rc rc rc | rc rh rt rq
                the ends are red | rc bc bc rs | rc rc rc bc
                the ends do not have the same type | rc rc rc rs | rc rs rs bc
                every red shape is a star | bc bc bc bc | rs rc bs bs
                all red or blue shapes are stars | rs bs gc gc | rs bc gs gs
                no star is next to a heart | rs rc rh rh | rc rc rh rs
                a red is before a blue | rc gc gc bc | bc rc rc rc
                every star is after a heart | rh rc rs rs | rs rh rs rc
                exactly 2 shapes have 4 corners | rq rp rc rs | rq rp rq rs
                some neighbours are identical | rc bs bs rc | rc bs rc bs
                2 pairs of neighbours have the same type | rc rc rs rs | rc rs rc rs
                no two stars have the same colour | rs bs rc rc | rs bs rc rs
                all circles are the same colour | rc bs rc gs | rc bs bc gs
                the shapes read the same backwards | rc bs bs rc | rc bs bs bc
                the corners always fall | rs rq rt rc | rs rq rp rc
                the corners never rise | rs rq rp rc | rs rq rc rt
                there is a star or there is a heart and there is a blue | rs rc rc rc | rh rc rc rc
                (there is a star or there is a heart) and there is a blue | rs bc rc rc | rs rc rc rc
                not there is a star and there is a blue | bc rc rc rc | rc rc rc rc
                if there is a star then there is a heart and there is a blue | rc rc rc rc | rs rh rc rc
                the first shape is red or a blue is next to a star | gc gc bc gs | bc gc gc gs
                there is a red or a blue or green shape is a star | gc gc gc gs | bc gc yc ys
                there is a star or the shapes read the same backwards | rc bc bc rc | rc bc bc bc
                """)) {
            Rule rule = Rule.parse(line[0]);
            Row fits = Row.parse(line[1]);
            Row misses = Row.parse(line[2]);
            assertThat(List.of(
                            rule.test(fits),
                            rule.rows().has(fits),
                            rule.test(misses),
                            rule.rows().has(misses)))
                    .as(line[0])
                    .containsExactly(true, true, false, false);
        }
    }

    @Test
    void wordingDoesNotMatter() {
        for (String[] line : table("""
                s1 | There is only ONE color.
                s1 | neighbors share a color
                s1 | the colours are all the same
                s3 | all colors are different!
                s3 | no two shapes have the same colour
                s4 | not every shape isn’t green
                s4 | has a green
                s9 | there's two or more circles
                s11 | starts with a red circle
                s13 | the first and last shapes differ in colour
                s14 | the ends share a colour, and the second and third are the same colour
                s19 | at most 1 shape is not a circle
                s23 | the corners never rise and the corners never fall
                s24 | no two shapes of one colour have different types
                s25 | there are no reds or there is a blue
                s25 | if there is a red, then a blue
                s27 | there are 2 different shapes and fewer than 3 pairs are identical
                """)) {
            Rule hidden = Rulebook.shipped().named(line[0]).rule();
            assertThat(Rule.parse(line[1]).counterexample(hidden)).as(line[1]).isEmpty();
        }
    }

    @Test
    void aWrongRuleEarnsTheSimplestCounterexample() {
        for (String[] line : table("""
                s4 | there is a blue | bc bc bc bc
                s1 | there are at most 2 colours | rc rc rc bc
                s12 | the corners never fall | rc rc rc rc
                s14 | the ends have the same colour | rc rc bc rc
                s9 | there are at least 3 circles | rc rc rh rh
                """)) {
            Rule hidden = Rulebook.shipped().named(line[0]).rule();
            assertThat(Rule.parse(line[1]).counterexample(hidden)).contains(Row.parse(line[2]));
        }
    }

    @Test
    void aSlipGetsItsColumnAndWhatWasExpected() {
        for (String[] line : table("""
                the first shape is a red circel | column 26: expected a type, "and", "or" or the end of the rule, not "circel"; did you mean "circle"?
                there are at least 7 reds | column 20: expected a number up to 6, not "7"
                there are at lest 2 reds | column 14: expected "least" or "most", not "lest"; did you mean "least"?
                the corners always | column 19: expected "rise" or "fall", but the rule ends
                (the corners never fall | column 24: expected "and", "or" or ")", but the rule ends
                if the corners never fall there is a red | column 27: expected "and", "or" or "then", not "there"
                there are no corners | column 14: a row's corners aren't added up
                all shapes are not the same colour | column 12: this can be read two ways
                two shapes have the same colour | column 12: this can be read two ways; expected to count pairs
                not there is a red and a blue | column 30: expected
                . | column 2: expected "if", "not", "there is", "every"
                """)) {
            assertRefused(line[0], line[1]);
        }
    }

    @Test
    void limitsAreExact() {
        String plain = "there is a red";
        int reds = Rule.parse(plain).rows().count();
        for (String allowed : List.of(
                plain + " ".repeat(Rule.LONGEST - plain.length()),
                "(".repeat(8) + plain + ")".repeat(8),
                plain + (" and " + plain).repeat(11))) {
            assertThat(Rule.parse(allowed).rows().count()).isEqualTo(reds);
        }
        assertRefused("(".repeat(501), "the rule is 501 characters long; the limit is 500");
        assertRefused("(".repeat(500), "column 9: brackets, \"not\" and \"if\" are nested too deeply; the limit is 8");
        assertRefused("not ".repeat(9) + plain, "column 33: brackets");
        assertRefused("if ".repeat(9) + plain, "column 25: brackets");
        assertRefused(plain + (" and " + plain).repeat(12), "column 229: the rule has too many statements");
    }

    @Test
    void theManualsExamplesAreRulesWorthStating() throws IOException {
        String manual = Files.readString(Path.of("../../docs/shape-rules.md"));
        String examples = manual.substring(manual.indexOf("## Statements"), manual.indexOf("## Grammar"));
        assertThat(Pattern.compile("`(.+?)`").matcher(examples).results().map(found -> found.group(1)))
                .hasSizeGreaterThan(20)
                .allSatisfy(text -> assertThat(Rule.parse(text).rows().count()).isBetween(1, Row.COUNT - 1));
    }

    private static void assertRefused(String text, String message) {
        assertThatThrownBy(() -> Rule.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    private static List<String[]> table(String text) {
        return text.lines().map(line -> line.split(" \\| ", -1)).toList();
    }
}
