package dev.casewright.wordplay.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.moves.Leaves;
import org.junit.jupiter.api.Test;

/** Each test lists every stat that is not 0. */
class StatsTest {
    @Test
    void aHook() {
        assertThat(Sketch.HOOK.figures())
                .containsExactly(
                        "J5 ZAPS",
                        "score 23",
                        "tiles_played 4",
                        "equity_advantage 8.0",
                        "score_advantage 8",
                        "top_score_play_tiles_played 4",
                        "words_formed 2",
                        "main_word_length 4",
                        "max_cross_word_length 4",
                        "min_cross_word_length 4",
                        "longest_hooked_word_length 3",
                        "tls_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 10",
                        "total_rack_tile_score 27",
                        "max_fresh_tile_face_value_on_tls 1");
    }

    @Test
    void anOverlapHooksNoWord() {
        assertThat(Sketch.OVERLAP.figures())
                .containsExactly(
                        "9H AXE",
                        "score 40",
                        "tiles_played 3",
                        "equity_advantage 22.0",
                        "score_advantage 22",
                        "top_score_play_tiles_played 3",
                        "words_formed 3",
                        "main_word_length 3",
                        "max_cross_word_length 2",
                        "min_cross_word_length 2",
                        "dls_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 8",
                        "total_rack_tile_score 20",
                        "max_fresh_tile_face_value_on_dls 8",
                        "max_fresh_tile_face_value_on_letter_bonus_with_crossword 8");
    }

    @Test
    void anExtensionDoesNotCoverThePremiumsUnderTheOldWord() {
        // QUILT lies on a double word and a double letter. ING reaches the triple word: 18 * 3.
        assertThat(Sketch.of("H8", "QUILT", "GINVVWW", "QUILT QUILTING").figures())
                .containsExactly(
                        "8H .....ING",
                        "score 54",
                        "tiles_played 3",
                        "equity_advantage 54.0",
                        "score_advantage 54",
                        "top_score_play_tiles_played 3",
                        "words_formed 1",
                        "main_word_length 8",
                        "longest_extended_word_length 5",
                        "tws_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 4",
                        "total_rack_tile_score 20",
                        "max_played_through_tile_score 10");
    }

    @Test
    void crossingWordsOfTwoLengths() {
        // SHY runs down from J8 with its Y on a triple letter, and makes CATS and OH: 17 + 6 + 5.
        assertThat(Sketch.of("G8", "CAT/..O", "HSUUVVY", "CAT CATS TO OH SHY").figures())
                .containsExactly(
                        "J8 SHY",
                        "score 28",
                        "tiles_played 3",
                        "equity_advantage 22.0",
                        "score_advantage 22",
                        "top_score_play_tiles_played 3",
                        "words_formed 3",
                        "main_word_length 3",
                        "max_cross_word_length 4",
                        "min_cross_word_length 2",
                        "longest_hooked_word_length 3",
                        "tls_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 4",
                        "total_rack_tile_score 19",
                        "max_fresh_tile_face_value_on_tls 4");
    }

    @Test
    void anOpeningThatTiesWithAnother() {
        // The J on D8 or the X on L8: (27 + 8) * 2 + 50.
        assertThat(Sketch.of("H8", "", "BEJKOUX", "JUKEBOX").figures())
                .containsExactly(
                        "8D JUKEBOX",
                        "score 120",
                        "tiles_played 7",
                        "top_score_play_tiles_played 7",
                        "words_formed 1",
                        "main_word_length 7",
                        "dws_covered 1",
                        "dls_covered 1",
                        "bonus_squares_covered 2",
                        "max_rack_tile_score 8",
                        "total_rack_tile_score 27",
                        "max_fresh_tile_face_value_on_dls 8");
    }

    @Test
    void anAnswerThatIsNotTheTopScoreAndPlaysThroughALoneLetter() {
        assertThat(Sketch.THRIFT.figures())
                .containsExactly(
                        "I7 A.",
                        "score 3",
                        "tiles_played 1",
                        "equity_advantage 3.0",
                        "score_advantage -4",
                        "top_score_play_tiles_played 2",
                        "words_formed 1",
                        "main_word_length 2",
                        "dls_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 4",
                        "total_rack_tile_score 13",
                        "max_played_through_tile_score 1",
                        "max_fresh_tile_face_value_on_dls 1");
    }

    @Test
    void blanksAreWorthNothingOnTheBoardOnTheRackOrOnAPremium() {
        // The z is a blank already, and the y on the double letter at L8 is the other: 3 + 1 + 1.
        assertThat(Sketch.of("H8", "CRAz", "IIOOUU?", "CRAZY").figures())
                .containsExactly(
                        "8H ....y",
                        "score 5",
                        "tiles_played 1",
                        "equity_advantage 5.0",
                        "score_advantage 5",
                        "top_score_play_tiles_played 1",
                        "words_formed 1",
                        "main_word_length 5",
                        "longest_extended_word_length 4",
                        "dls_covered 1",
                        "bonus_squares_covered 1",
                        "max_rack_tile_score 1",
                        "total_rack_tile_score 6",
                        "max_played_through_tile_score 3");
    }

    @Test
    void aTileBetweenTwoWordsCountsTheLongerOfThem() {
        assertThat(Sketch.of("E8", "CART.ON", "OUUVVWW", "CART ON CARTOON").figures())
                .contains("8E ....O..", "longest_extended_word_length 4");
        assertThat(Sketch.of("E8", "CART.ON", "OUUVVWW", "CART ON CARTOON WO").figures())
                .contains("I7 WO", "max_cross_word_length 7", "longest_hooked_word_length 4");
    }

    @Test
    void anExchangeHasOnlyItsRackAndItsLead() {
        assertThat(Sketch.EXCHANGE.figures())
                .containsExactly(
                        "-QUUVVWW", "equity_advantage 1.0", "max_rack_tile_score 10", "total_rack_tile_score 28");
    }

    @Test
    void aLeadInEquityKeepsItsFraction() {
        // The best play spends the A, and the next, an exchange, may keep it.
        Sketch sketch = Sketch.THRIFT.valuing(leave -> 8 * Leaves.UNIT * leave.count('S') + leave.count('A'));

        assertThat(sketch.figures()).contains("equity_advantage 2.996");
        assertThat(sketch.margins(3, 0).tags()).doesNotContain("EQUITY");
    }

    @Test
    void thereAreTwentyTwo() {
        assertThat(WordplayVocabulary.VOCABULARY.statNames()).hasSize(22).doesNotHaveDuplicates();
    }
}
