package dev.casewright.wordplay.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.Vocabulary;
import dev.casewright.wordplay.moves.Leaves;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TagsTest {
    @Test
    void onlyTheMarginsDescribeTheQuestion() {
        assertThat(WordplayVocabulary.VOCABULARY.tags().stream()
                        .filter(tag -> !tag.spoils())
                        .map(Vocabulary.Tag::name))
                .containsExactly("EQUITY", "POINTS");
        assertThat(WordplayVocabulary.VOCABULARY.tagNames()).hasSize(10);
    }

    @Test
    void eachMarginIsMetAtEquality() {
        assertThat(Sketch.HOOK.tags()).doesNotContain("EQUITY", "POINTS");
        assertThat(Sketch.HOOK.margins(8, 9).tags()).contains("EQUITY").doesNotContain("POINTS");
        assertThat(Sketch.HOOK.margins(8.01, 8).tags()).contains("POINTS").doesNotContain("EQUITY");
    }

    @Test
    void anAnswerThatIsOutscoredLeadsOnlyInEquity() {
        assertThat(Sketch.THRIFT.margins(0, 0).tags()).contains("EQUITY").doesNotContain("POINTS");
    }

    @Test
    void aLongLoneBingoWithABlank() {
        assertThat(Sketch.LONG_BINGO.tags())
                .containsExactly(
                        "EQUITY",
                        "POINTS",
                        "BINGO",
                        "ONLY_BINGO",
                        "BLANK_BINGO",
                        "BINGO_NINE_OR_ABOVE",
                        "CEL_ONLY",
                        "CEL_PLUS_TWOS");
    }

    @Test
    void aBingoOfEightLettersThroughAnOldBlank() {
        assertThat(Sketch.of("H8", "i/T", "AFLMNOR", "IT INFORMAL").tags())
                .contains("BINGO", "ONLY_BINGO")
                .doesNotContain("NON_BINGO", "BLANK_BINGO", "BINGO_NINE_OR_ABOVE");
    }

    @Test
    void theSameWordElsewhereIsAnotherBingo() {
        assertThat(Sketch.of("H8", "", "BEJKOUX", "JUKEBOX").tags())
                .contains("BINGO")
                .doesNotContain("ONLY_BINGO");
    }

    @Test
    void theOneBingoIsNotTaggedWhenItIsNotTheAnswer() {
        assertThat(Sketch.LONG_BINGO
                        .valuing(leave -> 200 * Leaves.UNIT * leave.count('?'))
                        .tags())
                .contains("NON_BINGO")
                .doesNotContain("ONLY_BINGO");
    }

    @Test
    void nineLettersAndABlankMakeNoBingoOfFourTiles() {
        assertThat(Sketch.of("G8", "INFOR", "AMNUUV?", "INFORMANT").tags())
                .containsExactly("EQUITY", "POINTS", "NON_BINGO", "CEL_ONLY", "CEL_PLUS_TWOS");
    }

    @Test
    void anExchangeOfSevenWithTheQIsNoBingoLaysNoPowerTileAndFormsNoWord() {
        assertThat(Sketch.EXCHANGE.tags()).containsExactly("NON_BINGO");
    }

    @ParameterizedTest
    @CsvSource({
        "TA, XUUVVWW, TAX, true",
        "OA, KUUVVWW, OAK, false",
        "TA, ?UUVVWW, TAX, false",
        "AX, EUUVVWW, AXE, false"
    })
    void aPowerTileIsANewOneWorthOverSix(String board, String rack, String word, boolean tagged) {
        assertThat(Sketch.of("H8", board, rack, word).tags().contains("POWER_TILE"))
                .isEqualTo(tagged);
    }

    @Test
    void crossingWordsMustBeCommonToo() {
        assertThat(Sketch.OVERLAP.rare("THE").tags()).contains("CEL_ONLY", "CEL_PLUS_TWOS");
        assertThat(Sketch.OVERLAP.rare("EX").tags()).contains("CEL_PLUS_TWOS").doesNotContain("CEL_ONLY");
        assertThat(Sketch.OVERLAP.rare("AXE").tags()).doesNotContain("CEL_ONLY", "CEL_PLUS_TWOS");
        assertThat(Sketch.HOOK.rare("CATS").tags()).doesNotContain("CEL_ONLY", "CEL_PLUS_TWOS");
    }

    @Test
    void theGradeCountsHurdles() {
        assertThat(Sketch.HOOK.grade()).isEqualTo(Grade.EASY);
        assertThat(Sketch.OVERLAP.grade()).as("three words").isEqualTo(Grade.EASY);
        assertThat(Sketch.HOOK.rare("CATS").grade())
                .as("one hurdle, but a rare word")
                .isEqualTo(Grade.MEDIUM);
        assertThat(Sketch.LONG_BINGO.grade()).as("many tiles and a blank").isEqualTo(Grade.MEDIUM);
        assertThat(Sketch.THRIFT.rare("AT").grade())
                .as("outscored, with a rare main word")
                .isEqualTo(Grade.HARD);
        assertThat(Sketch.OVERLAP.rare("AXE").grade()).isEqualTo(Grade.HARD);
        assertThat(Sketch.OVERLAP.rare("AXE", "EX").grade()).isEqualTo(Grade.EXPERT);
        assertThat(Sketch.LONG_BINGO.rare("INFORMANT").grade()).isEqualTo(Grade.EXPERT);
    }

    @Test
    void theStepsLeadFromTheLineToThePlay() {
        assertThat(Steps.to(Sketch.HOOK.position(), Sketch.HOOK.traits().survey()))
                .containsExactly(
                        "Look down column J.",
                        "Use APSZ, and keep VVW.",
                        "The best play is J5 ZAPS, with score 23 and equity 23.0. The next is H7 Z(A)PS, with score 15 and equity 15.0.");
    }
}
