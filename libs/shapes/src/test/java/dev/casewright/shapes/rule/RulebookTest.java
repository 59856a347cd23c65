package dev.casewright.shapes.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RulebookTest {
    private final Rulebook book = Rulebook.shipped();

    @Test
    void eachShippedRuleFitsItsKnownNumberOfRows() {
        assertThat(book.all().stream().map(NamedRule::id))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, 27).mapToObj(n -> "s" + n).toList());
        assertThat(book.all().stream().map(named -> named.rule().rows().count()))
                .containsExactly(
                        7_776, 7_776, 466_560, 869_616, 279_936, 272_160, 466_560, 869_616, 221_616, 272_160, 46_656,
                        5_184, 1_399_680, 46_656, 933_120, 972_000, 46_656, 933_120, 27_216, 972_000, 260_496, 466_560,
                        44_064, 629_676, 1_201_392, 46_656, 3_780);
        assertThat(book.all().stream().map(named -> named.rule().rows())).doesNotHaveDuplicates();
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() {
        String clean = "starry: there are at least 2 stars\nshy (hearts keep apart): no heart is next to a heart";
        List<NamedRule> added = List.of(
                new NamedRule("starry", "there are at least 2 stars", Rule.parse("there are at least 2 stars")),
                new NamedRule("shy", "hearts keep apart", Rule.parse("no heart is next to a heart")));
        for (String file : List.of(
                clean,
                "\uFEFF" + clean.replace("\n", "\r\n") + "\r\n",
                clean.replace("\n", "\r"),
                "# mine: two\n\n \t\n" + clean.replace("\n", " # note\n\u00a0\n  "),
                clean.replace(": ", "\t:\u00a0"))) {
            assertThat(book.with(file).all().stream().skip(27)).containsExactlyElementsOf(added);
        }
        assertThat(book.with(clean).named("SHY")).isEqualTo(added.get(1));
        assertThatThrownBy(() -> book.with(clean).named("stary")).hasMessageContaining("did you mean \"starry\"?");
        assertThat(book.all()).hasSize(27);
    }

    @Test
    void aUselessRuleIsRefusedByName() {
        assertRefused("all: there are at most 4 reds", "line 1: the rule \"all\" is always true");
        assertRefused("\nnone: there are 5 reds", "line 2: the rule \"none\" is never true");
        assertRefused("plain: there is 1 color", "line 1: the rule \"plain\" means the same as \"s1\"");
        assertRefused(
                "a: there is a star\nb: some shape has 5 corners", "line 2: the rule \"b\" means the same as \"a\"");
        assertRefused("S4: there is a star", "line 1: the rule \"S4\" has the id of another");
    }

    @Test
    void aBadLineGetsItsPlace() {
        assertRefused("# one\nmine:  there is a stra", "line 2, column 19: expected");
        assertRefused("there is a star", "line 1: expected an id, a colon and a rule");
        assertRefused("my rule: there is a star", "line 1: an id is 1 to 32 letters");
        assertRefused("a\0:\0", "line 1: holds a control character");
        assertRefused("a (" + "x".repeat(101) + "): there is a star", "line 1: the name of \"a\" is 101 characters");
        assertRefused("a: there is a star\n".repeat(21), "line 21: too many rules; the limit is 20");
        assertRefused("#".repeat(16_001), "is 16001 characters long; the limit is 16000");
    }

    @Test
    void onlyTheLastFewBooksAreKept() {
        Rulebook first = book.with("a: there is a star");
        assertThat(book.with("a: there is a star")).isSameAs(first);
        IntStream.range(0, Rulebook.BOOKS_KEPT).forEach(n -> book.with("# " + n));
        assertThat(book.with("a: there is a star")).isNotSameAs(first);
    }

    private void assertRefused(String file, String message) {
        assertThatThrownBy(() -> book.with(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }
}
