package dev.casewright.wordplay.puzzle;

import static dev.casewright.catalog.Tagger.measure;
import static dev.casewright.catalog.Tagger.open;
import static dev.casewright.catalog.Tagger.spoiler;
import static dev.casewright.catalog.Tagger.stat;
import static dev.casewright.wordplay.puzzle.Footprint.most;

import dev.casewright.catalog.Tagger;
import dev.casewright.catalog.Tagger.StatRule;
import dev.casewright.catalog.Tagger.TagRule;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Premium;
import dev.casewright.wordplay.board.Word;
import dev.casewright.wordplay.tiles.Tiles;
import java.util.List;
import java.util.function.ToIntFunction;

/** Each tag and stat: its name, its meaning and how it follows from the {@link Traits}. */
final class WordplayVocabulary {
    private static final int LONG_BINGO = 9;
    private static final int MOST_FOR_A_PLAIN_TILE = 6;

    private static final List<TagRule<Traits>> TAGS = List.of(
            open(
                    "EQUITY",
                    "The best play leads the next by the equity margin.",
                    it -> it.hasRival() && it.equityAdvantage() >= it.options().equityMargin()),
            open(
                    "POINTS",
                    "The answer outscores every other play by the score margin.",
                    it -> it.hasRival() && it.scoreAdvantage() >= it.options().scoreMargin()),
            spoiler(
                    "BINGO",
                    "The answer lays all seven tiles.",
                    it -> it.answer().isBingo()),
            spoiler(
                    "NON_BINGO",
                    "The answer lays fewer tiles, or is an exchange.",
                    it -> !it.answer().isBingo()),
            spoiler(
                    "ONLY_BINGO",
                    "The answer is a bingo, and no other exists.",
                    it -> it.answer().isBingo() && it.survey().bingos() == 1),
            spoiler(
                    "BLANK_BINGO",
                    "The answer is a bingo that lays a blank.",
                    it -> it.answer().isBingo() && it.answer().laysABlank()),
            spoiler(
                    "BINGO_NINE_OR_ABOVE",
                    "The answer is a bingo of nine or more letters.",
                    it -> it.answer().isBingo() && most(it.answer().main(), Word::length) >= LONG_BINGO),
            spoiler(
                    "POWER_TILE",
                    "The answer lays a tile worth more than 6: J, Q, X or Z.",
                    it -> it.answer().bestFresh(any -> true) > MOST_FOR_A_PLAIN_TILE),
            spoiler("CEL_ONLY", "Every word that the answer forms is common.", it -> it.formsOnly(it::isCommon)),
            spoiler(
                    "CEL_PLUS_TWOS",
                    "Every word that the answer forms is common or has two letters.",
                    it -> it.formsOnly(word -> word.length() == 2 || it.isCommon(word))));

    private static final List<StatRule<Traits>> STATS = List.of(
            stat("score", "What the answer scores.", it -> it.best().score()),
            ofAnswer(
                    "tiles_played",
                    "Tiles that the answer lays.",
                    it -> it.fresh().size()),
            measure("equity_advantage", "The answer's lead in equity over the next play.", Traits::equityAdvantage),
            stat(
                    "score_advantage",
                    "Its lead in score over the highest-scoring other play, which can be negative.",
                    Traits::scoreAdvantage),
            stat(
                    "top_score_play_tiles_played",
                    "Tiles that the highest-scoring play lays.",
                    it -> it.survey().topScoring().play() instanceof Placement top ? top.tilesPlayed() : 0),
            ofAnswer(
                    "words_formed",
                    "Words that the answer forms, the main word included.",
                    it -> it.words().size()),
            ofAnswer(
                    "main_word_length",
                    "Letters of the main word, those played through included.",
                    it -> most(it.main(), Word::length)),
            ofAnswer(
                    "max_cross_word_length",
                    "Letters of the longest crossing word that it makes.",
                    it -> most(it.crossing(), Word::length)),
            ofAnswer(
                    "min_cross_word_length",
                    "Letters of the shortest crossing word that it makes.",
                    it -> it.crossing().mapToInt(Word::length).min().orElse(0)),
            ofAnswer(
                    "longest_hooked_word_length",
                    "Letters that the longest word it hooks had before.",
                    it -> most(it.crossing(), it::longestOldWord)),
            ofAnswer(
                    "longest_extended_word_length",
                    "Letters that the longest word it extends had before.",
                    it -> most(it.main(), it::longestOldWord)),
            covering("tws_covered", "Triple word", Premium.TRIPLE_WORD),
            covering("dws_covered", "Double word", Premium.DOUBLE_WORD),
            covering("tls_covered", "Triple letter", Premium.TRIPLE_LETTER),
            covering("dls_covered", "Double letter", Premium.DOUBLE_LETTER),
            ofAnswer(
                    "bonus_squares_covered",
                    "Premium squares of any sort that it covers.",
                    it -> it.covered(premium -> premium != Premium.NONE)),
            stat(
                    "max_rack_tile_score",
                    "The highest face value on the rack.",
                    it -> it.position()
                            .rack()
                            .toString()
                            .chars()
                            .map(tile -> Tiles.value((char) tile))
                            .max()
                            .orElse(0)),
            stat(
                    "total_rack_tile_score",
                    "The sum of the face values on the rack.",
                    it -> it.position().rack().value()),
            ofAnswer(
                    "max_played_through_tile_score",
                    "The highest face value among the main word's old tiles.",
                    it -> most(it.main(), it::bestOldTile)),
            ofAnswer(
                    "max_fresh_tile_face_value_on_tls",
                    "The highest face value that it lays on a triple letter square.",
                    it -> it.bestFresh(tile -> tile.premium() == Premium.TRIPLE_LETTER)),
            ofAnswer(
                    "max_fresh_tile_face_value_on_dls",
                    "The highest face value that it lays on a double letter square.",
                    it -> it.bestFresh(tile -> tile.premium() == Premium.DOUBLE_LETTER)),
            ofAnswer(
                    "max_fresh_tile_face_value_on_letter_bonus_with_crossword",
                    "The highest face value that it lays on either, where the tile counts both ways.",
                    it -> it.bestFresh(tile -> tile.crossed() && tile.premium().letterMultiplier() > 1)));

    static final Tagger<Traits> TAGGER = new Tagger<>(TAGS, STATS);
    static final Vocabulary VOCABULARY = TAGGER.vocabulary();

    private WordplayVocabulary() {}

    private static StatRule<Traits> ofAnswer(String name, String meaning, ToIntFunction<Footprint> figure) {
        return stat(name, meaning, it -> figure.applyAsInt(it.answer()));
    }

    private static StatRule<Traits> covering(String name, String sort, Premium premium) {
        return ofAnswer(name, sort + " squares that it covers.", it -> it.covered(premium::equals));
    }
}
