package dev.casewright.wordplay.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.Lexicon;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProspectorTest {
    private static final Lexicon TINY =
            Lexicon.of("TINY", List.of("JUKEBOX", "CAT", "CATS", "AT", "INFORMAL"), List.of("CAT", "AT"));

    private static final String PLAYERS = """
            #player1 ann Ann
            #player2 bob Bob
            """;

    /** Ann passes over a bingo of 120 twice. Bob's racks are only partly known. */
    private static final String MISSES = PLAYERS + """
            >ann: BEJKOUX - +0 0
            >bob: AEI -AEI +0 0
            >ann: BEJKOUX - +0 0
            >bob: AEI -AEI +0 0
            >ann: BEJKOUX 8D JUKEBOX +120 120
            """;

    @Test
    void aRecordHasTheGameOnlyUpToItsPosition() {
        PuzzleRecord record = drafts(PLAYERS + """
                #lexicon CSW21
                #title Bob finds CATS
                >ann: ACITUVW 8G CAT +10 10
                #note CATS is coming
                >bob: EEIISUU 8G ...S +6 6
                """, "{}").get(1);

        assertThat(record.own()).containsOnlyKeys("cgp", "board", "gcg", "game_id", "turn", "lexicon", "game_lexicon");
        assertThat(record.member("cgp").asText())
                .isEqualTo("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 EEIISUU/ 0/10 0 lex TINY;");
        assertThat(record.member("board").asText().lines()).hasSize(16).contains(" 8 . . . . . . C A T . . . . . .");
        assertThat(record.member("gcg").asText())
                .endsWith(">ann: ACITUVW 8G CAT +10 10\n#rack2 EEIISUU\n")
                .doesNotContain("CATS");
        assertThat(record.member("turn").intValue()).isEqualTo(2);
        assertThat(record.member("lexicon").asText()).isEqualTo("TINY");
        assertThat(record.member("game_lexicon").asText()).isEqualTo("CSW21");
        assertThat(record.puzzle().get("bag").intValue()).isEqualTo(83);
        assertThat(record.puzzle().get("unseen").asText()).hasSize(90);
        assertThat(new WordplayCurator().origin(record)).isEqualTo("game g1, turn 2");
    }

    @Test
    void theAnswerIsTheBestPlayWhateverWasPlayedAndHoweverRareItsWord() {
        PuzzleRecord record =
                drafts(MISSES, "{\"bot\": \"LEVEL4_COMMON_WORD_BOT\"}").get(0);

        assertThat(record.answer().toString()).isEqualTo("""
                {"coordinates":"8D","tiles":"JUKEBOX","score":120,"rack":"BEJKOUX","word":"JUKEBOX","equity":120.0,"grade":"hard"}""");
    }

    @Test
    void aPartialRackMakesNoPuzzleAndAWordThatTheListLacksStaysOnTheBoard() {
        List<PuzzleRecord> drafts = drafts(PLAYERS + """
                >ann: IQ 8G QI +22 22
                >bob: AFLMNOR - +0 0
                """, "{}");

        assertThat(turns(drafts)).containsExactly(2);
        assertThat(drafts.get(0).answer().get("word").asText()).isEqualTo("INFORMAL");
    }

    @Test
    void theRackAtWhichAGameBreaksOffIsAPositionToo() {
        assertThat(turns(drafts(PLAYERS + "#rack1 BEJKOUX\n", "{}"))).containsExactly(1);
    }

    @Test
    void aGameIsGivenUpOnceMoreThanTheLimitIsLost() {
        double miss = 120 - Leaves.fitted().value(Rack.of("BEJKOUX"));
        int one = (int) Math.ceil(miss);

        assertThat(turns(drafts(MISSES, "{}"))).containsExactly(1, 3, 5);
        assertThat(turns(drafts(MISSES, "{\"eqlossLimit\": " + 2 * one + "}"))).containsExactly(1, 3, 5);
        assertThat(turns(drafts(MISSES, "{\"eqlossLimit\": " + one + "}"))).containsExactly(1, 3);
        assertThat(turns(drafts(MISSES, "{\"eqlossLimit\": " + (one - 1) + "}")))
                .containsExactly(1);
    }

    @Test
    void identityIsTheGameAndTheTurn() {
        List<String> ids = drafts(MISSES, "{}").stream().map(PuzzleRecord::id).toList();

        assertThat(ids).doesNotHaveDuplicates();
        assertThat(drafts(MISSES, "{\"scoreMargin\": 3}")).map(PuzzleRecord::id).isEqualTo(ids);
        assertThat(Prospector.drafts(Gcg.read(MISSES, "g2"), TINY, WordplayOptions.DEFAULTS, "s", 0)
                        .puzzles())
                .map(PuzzleRecord::id)
                .doesNotContainAnyElementsOf(ids);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                  | 1000
            {"bot": "hasty_bot"}                                | 1000
            {"bot": "LEVEL4_COMMON_WORD_BOT"}                   |
            {"bot": "COMMON_WORD_PLUS_TWOS_BOT"}                |
            {"bot": "LEVEL4_COMMON_WORD_BOT", "eqlossLimit": 9} | 9
            """)
    void onlyCommonWordBotsHaveNoLimitByDefault(String json, Integer limit) {
        ObjectNode filled = options(json).toJson();

        assertThat(filled.path("eqlossLimit").numberValue()).isEqualTo(limit);
        assertThat(filled.get("equityMargin").doubleValue()).isEqualTo(10);
        assertThat(filled.get("scoreMargin").intValue()).isEqualTo(10);
        assertThat(WordplayOptions.read(Field.root(filled)).toJson()).isEqualTo(filled);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"bot": "HASTYBOT"}     | bot: no bot "HASTYBOT"; did you mean "HASTY_BOT"?
            {"equityMargin": -0.5}  | equityMargin: expected a number from 0 to 10000
            {"equityMargin": "10"}  | equityMargin: expected a number from 0 to 10000
            {"scoreMargin": 2.5}    | scoreMargin: expected a whole number, not 2.5
            {"eqlossLimit": -1}     | eqlossLimit: must be from 0 to 1000000000, not -1
            {"allPosition": true}   | unknown field "allPosition"; did you mean "allPositions"?
            {"grade": "eazy"}       | grade: no grade "eazy"; did you mean "easy"?
            """)
    void aBadOptionIsNamed(String json, String message) {
        assertThatThrownBy(() -> options(json))
                .isInstanceOf(BadInputException.class)
                .hasMessage(message);
    }

    private static WordplayOptions options(String json) {
        return WordplayOptions.read(Field.root(Json.parse(json)));
    }

    private static List<PuzzleRecord> drafts(String gcg, String options) {
        return Prospector.drafts(Gcg.read(gcg, "g1"), TINY, options(options), "s", 0)
                .puzzles();
    }

    private static List<Integer> turns(List<PuzzleRecord> drafts) {
        return drafts.stream().map(draft -> draft.member("turn").intValue()).toList();
    }
}
