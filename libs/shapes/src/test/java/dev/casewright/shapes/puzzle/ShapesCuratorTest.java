package dev.casewright.shapes.puzzle;

import static dev.casewright.shapes.puzzle.Puzzles.authored;
import static dev.casewright.shapes.puzzle.Puzzles.changed;
import static dev.casewright.shapes.puzzle.Puzzles.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesCuratorTest {
    private static final ShapesRecord ONE_COLOUR =
            typed("s1", "+rc rs rh rq", "+bc bc bs bt", "-rc bs bh rq", "-gs ks ps yt");

    private final ShapesCurator curator = new ShapesCurator();

    @Test
    void anAuthorsPuzzleGetsEveryStatAndItsTags() {
        PuzzleRecord admitted = curator.admit(authored(ONE_COLOUR));

        // The decoys are s5 and s14. Only the third example is against s5 and s14, and only the first against s9 and
        // s18.
        assertThat(admitted.stats()).isEqualTo(Json.parse("""
                {"example_count": 4, "positive_count": 2, "negative_count": 2, "near_misses": 1, "close_rivals": 4,
                 "decoys": 2, "closest_pair": 2, "rule_level": 1, "rule_rows": 7776, "catalogue_size": 27}"""));
        assertThat(admitted.tags())
                .containsExactly("MEDIUM", "SHORT", "BALANCED", "TWINS", "COLOURS_ONLY", "RARE_RULE");
        assertThat(admitted.answer().path("name").asText()).isEqualTo("all shapes are one colour");
        assertThat(curator.origin(admitted)).isEqualTo("an author's shapes, 4 examples");
        assertThat(curator.vocabulary().harmlessTags(admitted)).containsExactly("MEDIUM", "SHORT", "BALANCED", "TWINS");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s1  | +rc rs rh rq, +bc bc bs bt, +gc gc gc gc, -ks ys yp ks, -pt yt kt pt | EASY ALL_NEAR_MISSES COLOURS_ONLY RARE_RULE
            s8  | +rt rt rt rt, -gc gc gc gc | MEDIUM SHORT BALANCED TYPES_ONLY BROAD_RULE
            s12 | +rc rt rq rs, -rc rt rq rq | EXPERT SHORT BALANCED TWINS ALL_NEAR_MISSES TYPES_ONLY ORDER_MATTERS RARE_RULE
            s13 | +rc rc rc bc, -rc gc gc rc, -rc rc bc rc | HARD SHORT TWINS COLOURS_ONLY ORDER_MATTERS BROAD_RULE
            s24 | +rc rc rc rc, -rs rt rq rh | EXPERT SHORT BALANCED ALL_NEAR_MISSES
            s26 | +rc bc rc bc, -gs gt gq gh | HARD SHORT BALANCED ORDER_MATTERS RARE_RULE
            """)
    void eachTagIsGivenJustWhenItHolds(String rule, String examples, String tags) {
        assertThat(String.join(" ", ShapesVocabulary.TAGGER.tags(Traits.of(typed(rule, examples.split(", ", -1))))))
                .isEqualTo(tags);
    }

    @Test
    void aDrawnPuzzleIsAdmittedAsItIsAndMendedIfItsClaimsAreStale() {
        for (String grade : curator.grades()) {
            PuzzleRecord drawn = new ShapesDrawer().draw(curator.optionsFor(grade), "test", 0);

            assertThat(curator.grade(drawn)).isEqualTo(grade);
            assertThat(curator.admit(changed(
                            drawn, json -> json.put("id", "0").putArray("tags").add("STALE"))))
                    .isEqualTo(drawn);
        }
    }

    @Test
    void theIdIsOfTheExamplesInAnyOrderAndOfAUsersRuleUnderAnyName() {
        assertThat(Digests.id(typed("s1", "-gs ks ps yt", "+bc bc bs bt", "-rc bs bh rq", "+rc rs rh rq")))
                .isEqualTo(Digests.id(ONE_COLOUR))
                .isNotEqualTo(Digests.id(typed("s1", "+rc rs rh rq", "+bc bc bs bt", "-rc bs bh rq")));

        List<String> ids = Stream.of("a: there is a star", "b: some shape has 5 corners", "a: there is a heart")
                .map(ONE_COLOUR.rulebook()::with)
                .map(book -> Digests.id(
                        new ShapesRecord(ONE_COLOUR.examples(), book.all().get(27), book)))
                .toList();
        assertThat(ids.get(0)).isEqualTo(ids.get(1)).isNotEqualTo(ids.get(2));
    }

    @Test
    void aPuzzleWithoutItsOneAnswerIsRefused() {
        assertThatThrownBy(() -> curator.admit(authored(typed("s1", "+rc rs rh rq"))))
                .isInstanceOf(BadInputException.class)
                .hasMessage("puzzle: more than one rule fits the examples; solve says more");
        assertThatThrownBy(() -> curator.admit(changed(
                        authored(ONE_COLOUR), json -> json.withObject("answer").put("rule", "s2"))))
                .hasMessageContaining("the recorded rule is not the one that fits");
    }

    @Test
    void theProofIsWorkedOutWithoutTheAnswer() {
        PuzzleRecord unanswered = changed(authored(ONE_COLOUR), json -> json.putObject("answer"));

        assertThat(curator.steps(unanswered).get(2))
                .isEqualTo(
                        "Example 3 (red circle, blue star, blue heart, red square) doesn't fit, which rules out"
                                + " s5 (the ends share a colour), s14 (the colours read the same backwards). That leaves 1 rule.");
        assertThat(curator.afresh(unanswered, 2))
                .startsWith("The first 2 of 4 steps:")
                .endsWith("That leaves 3 rules.\n");
    }
}
