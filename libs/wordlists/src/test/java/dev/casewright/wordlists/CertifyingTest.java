package dev.casewright.wordlists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Records;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.puzzle.Prospector;
import dev.casewright.wordplay.puzzle.WordplayCertifier;
import dev.casewright.wordplay.puzzle.WordplayCurator;
import dev.casewright.wordplay.puzzle.WordplayDrawer;
import dev.casewright.wordplay.puzzle.WordplayOptions;
import dev.casewright.wordplay.words.Lexicons;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the solver and an import make of a record that has been changed. */
class CertifyingTest {
    /** Bob's best play is HAZINESS, which ends on Ann's S and begins on a triple word. */
    private static final String GAME = """
            #player1 ann Ann
            #player2 bob Bob
            >ann: AEISTUV 8H SUAVE +18 18
            #rack2 AEHINSZ
            """;

    private static PuzzleRecord sound;

    private final Certifier certifier = new WordplayCertifier();
    private final Curator curator = new WordplayCurator();

    @BeforeAll
    static void mine() {
        sound = drafts(GAME).get(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /id           | "0123"    | id
            /tags         | ["BINGO"] | tags
            /stats/score  | 1         | stats
            /stats/extra  | 1         | stats
            /answer/score | 1         | answer
            /answer/grade | "trial"   | answer
            /answer/word  | "CAT"     | answer
            /game_id      | "another" | id
            /game_lexicon | "CSW21"   | game_lexicon
            """)
    void aWrongClaimIsObjectedToAndAnImportMendsIt(String path, String value, String member) {
        PuzzleRecord changed = with(path, Json.parse(value));

        assertThat(certifier.objection(changed)).contains(member + ": is not what the game and its position give");
        assertThat(certifier.objection(curator.admit(changed))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /puzzle/rack            | "AEHINST"          | puzzle: is not the position that cgp gives
            /puzzle/hint            | "look at H1"       | puzzle: is not the position that cgp gives
            /board                  | "empty"            | board: is not the board that cgp gives
            /lexicon                | "CSW21"            | lexicon: is not the word list that the options name
            /cgp                    | null               | cgp: missing
            /cgp                    | "15/15 A/ 0/0 0"   | cgp: the board has 2 rows
            /turn                   | 3                  | gcg: does not stop at the record's turn and position
            /turn                   | 0                  | turn: must be from 1
            /gcg                    | ">bob: HAZINESS"   | gcg: can't be read as a game
            /answer/coordinates     | "A1"               | answer: is no play of this rack on this board
            /answer/tiles           | "LAZINES."         | answer: is no play of this rack on this board
            /answer/tiles           | "HAZNIES."         | answer: is not the best play by the word list SCOWL80
            /options/lexicon/digest | "0123456789abcdef" | options.lexicon: the puzzle was made with the word list SCOWL80
            /options/lexicon/name   | "../words.txt"     | options.lexicon, name: expected a word list's name
            """)
    void partsThatDoNotFitAreRefusedWithNoWordOfTheAnswer(String path, String value, String message) {
        assertRefused(with(path, Json.parse(value)), message);
    }

    @Test
    void aLesserPlayIsRefused() {
        ObjectNode lesser = Json.object().put("coordinates", "J7").put("tiles", "H.ZE");

        assertRefused(with("/answer", lesser), "answer: is not the best play");
    }

    @Test
    void aPartialRackIsRefused() {
        assertRefused(
                with("/cgp", TextNode.valueOf(sound.member("cgp").asText().replace("AEHINSZ", "AEHINS"))),
                "cgp: the rack is not whole");
    }

    @Test
    void aGameThatGoesOnToThePlayIsRefused() {
        String played = GAME.replace("#rack2 AEHINSZ", ">bob: AEHINSZ H1 HAZINES. +113 113");

        assertRefused(with("/gcg", TextNode.valueOf(played)), "gcg: does not stop");
    }

    @Test
    void aNoteInTheGameIsObjectedToAndAnImportDropsIt() {
        PuzzleRecord noted = with("/gcg", TextNode.valueOf(GAME.replace("#rack2", "#note HAZINESS next\n#rack2")));

        assertThat(certifier.objection(noted)).contains("gcg: is not what the game and its position give");
        assertThat(curator.admit(noted)).isEqualTo(sound);
    }

    @Test
    void anImportNeedsNoGameAndKeepsMembersThatWeDoNotKnow() {
        ObjectNode json = (ObjectNode) Json.tree(sound);
        json.put("comment", "for Tuesday").remove(List.of("gcg", "board"));
        PuzzleRecord bare = Records.of(Field.root(json));

        assertThat(curator.admit(bare).own()).containsKeys("comment", "board").doesNotContainKey("gcg");
        assertThat(certifier.objection(bare)).contains("gcg: missing");
    }

    @Test
    void anImportTakesAnAnswerThatTiesWithTheBest() {
        PuzzleRecord opening =
                drafts("#player1 ann Ann\n#player2 bob Bob\n#rack1 BEJKOUX\n").get(0);
        ObjectNode json = (ObjectNode) Json.tree(opening);
        json.withObjectProperty("answer").put("coordinates", "8F");

        assertThat(curator.admit(Records.of(Field.root(json)))).isEqualTo(opening);
        assertThat(curator.afresh(opening, 3).lines())
                .containsExactly(
                        "   #  Play                             Leave    Score  Equity",
                        "   1  8D JUKEBOX                                  120   120.0",
                        "   1  8F JUKEBOX                                  120   120.0",
                        "   3  8B JUKEBOX                                  114   114.0");
    }

    @Test
    void everyPositionOfAnUntidyGameReplays() {
        List<PuzzleRecord> drafts = drafts("""
                #player1 zoë Zoë Ng
                #player2 bob Bob
                #lexicon CSW21
                >bob: AEISTUV 8H SUAVE +20 20
                >zoë: AEHINSZ H1 HAZNIESS +113 113
                #note A phoney,
                and challenged off
                >zoë: AEHINSZ -- -113 0
                >bob: -3 +0 20
                >zoë: AEHINSZ H1 HAZINESS +113 113
                >zoë: (challenge) +5 118
                >bob: IQ 4G QI +11 31
                >zoë: DEILOR? - +0 118
                >bob: EGNOTUW -GUW +0 31
                >zoë: (time) +-10 108
                #rack1 DEILOR?
                """);

        assertThat(drafts).map(draft -> draft.member("turn").intValue()).containsExactly(1, 2, 4, 6, 7, 8);
        assertThat(drafts)
                .allSatisfy(draft -> assertThat(certifier.objection(draft)).isEmpty());
    }

    @Test
    void aDraftMustMeetItsOptions() {
        String other = curator.grade(sound).equals("easy") ? "hard" : "easy";
        List<PuzzleRecord> game = new WordplayDrawer().drafts(Json.object().put("allPositions", true), "s", 0);
        PuzzleRecord last = game.get(game.size() - 1);

        assertThat(certifier.objection(with("/options/grade", TextNode.valueOf(other))))
                .contains("it is not of the grade that was asked for");
        assertThat(certifier.objection(last.withOptions(Json.object())))
                .contains("the bag holds fewer than seven tiles");
    }

    @ParameterizedTest
    @CsvSource({"J7, H.ZE, 0", "H6, HI., 1", "H1, HAZNIES., 2", "H1, HAZINES., -1"})
    void theDeskIsToldHowFarAPlayersTriesHaveCome(String coordinates, String word, int step) {
        Referee referee = Roles.load(Referee.class).of(sound.kind());
        Match match = referee.resume(
                sound, referee.setUp(sound, Field.root(Json.object()), false).ledger(), Board.EMPTY);
        JsonNode ledger = match.act(
                        "play",
                        Field.root(Json.object().put("coordinates", coordinates).put("word", word)))
                .ledger();

        assertThat(curator.stepAt(match.position())).hasValue(0);
        assertThat(curator.stepAt(referee.resume(sound, ledger, Board.EMPTY).position())
                        .orElse(-1))
                .isEqualTo(step);
    }

    private void assertRefused(PuzzleRecord changed, String message) {
        assertThat(certifier.objection(changed).orElseThrow())
                .startsWith(message)
                .doesNotContain("AZ", "H1");
        assertThatThrownBy(() -> curator.admit(changed))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    private static PuzzleRecord with(String path, JsonNode value) {
        JsonNode json = Json.tree(sound);
        int last = path.lastIndexOf('/');
        ((ObjectNode) json.at(path.substring(0, last))).set(path.substring(last + 1), value);
        return Records.of(Field.root(json));
    }

    private static List<PuzzleRecord> drafts(String gcg) {
        return Prospector.drafts(Gcg.read(gcg, "g1"), Lexicons.shipped(), WordplayOptions.DEFAULTS, "s", 0)
                .puzzles();
    }
}
