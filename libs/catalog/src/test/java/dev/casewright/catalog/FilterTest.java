package dev.casewright.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.Vocabulary.Stat;
import dev.casewright.catalog.Vocabulary.Tag;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
    private static final Vocabulary WORDS = new Vocabulary(
            List.of(new Tag("BINGO", "", true), new Tag("EQUITY", "", false), new Tag("POWER_TILE", "", true)),
            List.of(new Stat("score", ""), new Stat("score_advantage", ""), new Stat("tiles_played", "")));

    private static final PuzzleRecord RECORD = Json.bind(Json.parse("""
            {"tags": ["BINGO", "EQUITY", "OURS"], "stats": {"score": 70, "score_advantage": -2.5}}"""), PuzzleRecord.class);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '  '                                                  | true
            tag = BINGO                                           | true
            TAG=bingo AnD Score>=70                               | true
            tag != BINGO                                          | false
            tag != POWER_TILE                                     | true
            score > 70                                            | false
            score > 69.5                                          | true
            score <= 70                                           | true
            score < 70                                            | false
            score = 70.0                                          | true
            score != 70                                           | false
            score_advantage<-2                                    | true
            score_advantage = -2.5                                | true
            tiles_played = 0                                      | true
            tag = BINGO or score < 1 and tag = POWER_TILE         | true
            (tag = BINGO or score < 1) and tag = POWER_TILE       | false
            not tag = POWER_TILE and score < 1                    | false
            not (tag = POWER_TILE and score < 1)                  | true
            not tag = BINGO or tag = EQUITY                       | true
            not(not(tag=BINGO))                                   | true
            tag\u00a0=\u00a0BINGO                                 | true
            """)
    void choosesAndReadsItsOwnTextBack(String text, boolean chosen) {
        Filter filter = Filter.parse(text, WORDS);

        assertThat(filter.test(RECORD)).isEqualTo(chosen);
        assertThat(Filter.parse(filter.text(), WORDS)).isEqualTo(filter);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            bingo                      | 1  | "bingo" is a tag; write tag = BINGO
            score > 1 and bingoo       | 15 | did you mean "tag = BINGO"?
            tag = BINGOO               | 7  | no tag "BINGOO"; did you mean "BINGO"?
            tag = power                | 7  | did you mean "POWER_TILE"?
            tag = power-tile           | 7  | did you mean "POWER_TILE"?
            tag = score                | 7  | is a stat, not a tag
            tag = 'BINGO'              | 7  | leave out the quotes
            tags = bingo               | 1  | did you mean "tag = BINGO"?
            tag > BINGO                | 5  | expected = or !=
            tag =                      | 6  | but the filter ends
            tiles >= 7                 | 1  | did you mean "tiles_played"?
            advantages >= 7            | 1  | did you mean "score_advantage"?
            scor >= 7                  | 1  | did you mean "score"?
            score                      | 6  | expected one of >= <= > < = !=
            score == 7                 | 7  | did you mean "="?
            score => 7                 | 7  | did you mean ">="?
            score ≥ 7                  | 7  | did you mean ">="?
            score > 2,5                | 9  | expected a number
            score > NaN                | 9  | expected a number
            score > 1e999              | 9  | expected a number
            score > 100000000000000000000 | 9 | too long
            7 < score                  | 1  | expected a condition
            score > 1 && score < 9     | 11 | did you mean "and"?
            score > 1 adn score < 9    | 11 | did you mean "and"?
            score > 1 score < 9        | 11 | expected "and" or "or", not "score"
            score > 1 and              | 14 | but the filter ends
            score > 1 and or score < 9 | 15 | expected a condition
            !tag = BINGO               | 1  | did you mean "not"?
            nott tag = BINGO           | 1  | did you mean "not"?
            not (score > 1             | 5  | never closed
            score > 1)                 | 10 | closes nothing
            ()                         | 2  | expected a condition
            score > 1; drop table x    | 10 | not ";"
            """)
    void aSlipGetsItsColumnAndWhatWasMeant(String text, int column, String advice) {
        assertThatThrownBy(() -> Filter.parse(text, WORDS))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("filter: column " + column + ": ")
                .hasMessageContaining(advice);
    }

    @Test
    void lengthAndDepthHaveLimits() {
        String deepest = "(".repeat(Filter.MAX_DEPTH) + "score > 1" + ")".repeat(Filter.MAX_DEPTH);
        String longest = "score > 1" + " ".repeat(Filter.MAX_LENGTH - 9);

        assertThat(Filter.parse(deepest, WORDS)).isEqualTo(Filter.parse(longest, WORDS));
        assertThatThrownBy(() -> Filter.parse("not " + deepest, WORDS)).hasMessageContaining("the limit is 32");
        assertThatThrownBy(() -> Filter.parse(longest + " ", WORDS)).hasMessageContaining("the limit is 2000");
    }

    @Test
    void theConditionsAreWhatMustAllHold() {
        assertThat(Filter.parse("score>1 and (tag!=bingo and (score<2.50 or not score=3))", WORDS)
                        .conditions())
                .extracting(Filter::text)
                .containsExactly("score > 1", "tag != BINGO", "score < 2.5 or not score = 3");
    }

    @Test
    void onlyTagsKnownNotToSpoilAreHarmless() {
        assertThat(WORDS.harmlessTags(RECORD)).containsExactly("EQUITY");
    }
}
