package dev.casewright.wordplay.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.moves.Scored;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordplayMatchTest {
    private final Table table = new Table(Table.CAT, "AESTUVX");

    @Test
    void aPlayGetsItsScoreItsWordsAndItsRankAmongAll() {
        JsonNode ruling = table.lay("8G", "CATS");

        List<Scored> all = table.all();
        int place = all.stream().map(play -> play.play().toString()).toList().indexOf("8G ...S");
        assertThat(ruling.path("notation").asText()).isEqualTo("8G (CAT)S");
        assertThat(ruling.path("score").asInt()).isEqualTo(6);
        assertThat(ruling.path("words")).map(JsonNode::asText).containsExactly("CATS");
        assertThat(ruling.path("leave").asText()).isEqualTo("AETUVX");
        assertThat(all.get(ruling.path("rank").asInt() - 1).equity())
                .isEqualTo(all.get(place).equity());
        assertThat(all.get(ruling.path("rank").asInt() - 2).equity())
                .isGreaterThan(all.get(place).equity());
        assertThat(ruling.path("of").asInt()).isEqualTo(all.size());
        assertThat(ruling.path("triesLeft").asInt()).isEqualTo(4);
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.PLAYING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'coordinates': '8g', 'word': 'cats'}",
                "{'coordinates': '8G', 'word': '(CAT)S'}",
                "{'coordinates': 'J8', 'word': 'S'}",
                "{'laid': [{'row': 7, 'column': 9, 'tile': 'S'}]}"
            })
    void everyWayToWriteAPlayIsTheSamePlay(String request) {
        table.lay("8G", "...S");

        assertThatThrownBy(() -> table.send(request)).hasMessageContaining("tried that play already");
    }

    @Test
    void aTieWithTheBestWins() {
        // CATS and SCAT both score 6 and keep nothing.
        for (String[] play : List.of(new String[] {"8G", "CATS"}, new String[] {"8F", "SCAT"})) {
            Table tied = new Table(Table.CAT, "S");
            assertThat(tied.lay(play[0], play[1]).path("rank").asInt()).isEqualTo(1);
            assertThat(tied.outcome).isEqualTo(Ruling.Outcome.WON);
        }
    }

    @Test
    void theMirrorImageOfAnOpeningPlayIsThatPlay() {
        Table opening = new Table(Board.EMPTY, "ACT");
        opening.lay("8H", "AT");
        assertThatThrownBy(() -> opening.lay("H8", "AT")).hasMessageContaining("tried that play already");

        assertThat(opening.lay("H8", "CAT").path("notation").asText()).isEqualTo("H8 CAT");
        assertThat(opening.outcome).isEqualTo(Ruling.Outcome.WON);
        assertThat(opening.debrief(Ending.SOLVED).at("/debrief/top"))
                .filteredOn(play -> play.path("tried").asBoolean())
                .map(play -> play.path("notation").asText())
                .startsWith("8H CAT");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'coordinates': '1A', 'word': 'AT'}   | touches no tile
            {'coordinates': '8G', 'word': 'TAX'}  | G8 already holds C
            {'coordinates': '8G', 'word': 'CATZ'} | the rack AESTUVX lacks Z
            {'coordinates': '8G', 'word': 'CATs'} | lacks ?
            {'laid': [{'row': 7, 'column': 9, 'tile': 'S'}, {'row': 7, 'column': 11, 'tile': 'A'}]} | a gap on K8
            {'laid': [{'row': 7, 'column': 9, 'tile': 'S'}, {'row': 7, 'column': 9, 'tile': 'A'}]}  | two tiles lie on J8
            {'exchange': 'vv'}                    | lacks V
            {'pass': true}                        | a pass counts only where
            """)
    void anIllegalPlayIsRefusedWithTheCause(String request, String cause) {
        assertThatThrownBy(() -> table.send(request))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo("illegal-play"))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                                 | expected exactly one of
            {'exchange': 'V', 'coordinates': '8G'}             | expected exactly one of
            {'word': 'CATS'}                                   | coordinates: missing
            {'exchange': ' '}                                  | exchange: names no tile
            {'exchange': 'V3'}                                 | is no tile
            {'laid': [{'row': 15, 'column': 0, 'tile': 'S'}]}  | laid[0].row: must be from 0 to 14
            {'laid': [{'row': 7, 'column': 9, 'tile': '?'}]}   | laid[0].tile: expected one letter
            """)
    void aMalformedRequestNamesItsMember(String request, String fault) {
        assertThatThrownBy(() -> table.send(request))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(fault);
    }

    @Test
    void withAnEmptyBagAndNoWordThePassIsRight() {
        List<String> rows = new ArrayList<>(Board.EMPTY.rows());
        Collections.fill(rows.subList(0, 7), "Q".repeat(Board.SIZE));
        Table stuck = new Table(Board.of(rows), "V");

        assertThatThrownBy(() -> stuck.send("{'exchange': 'V'}")).hasMessageContaining("bag, which holds 0");
        assertThat(stuck.send("{'pass': true}").path("correct").asBoolean()).isTrue();
    }

    @Test
    void anUnlistedWordUsesASlipAndThenATry() {
        JsonNode first = table.lay("J7", "USE");
        assertThat(first.path("text").asText()).isEqualTo("The word list doesn't have USE.");
        assertThat(first.has("rank") || first.has("equity")).isFalse();
        List.of("A", "E", "T", "U").forEach(tile -> table.lay("J8", tile));
        assertThat(table.match().view(false).retain("triesLeft", "slipsLeft"))
                .hasToString("{\"triesLeft\":5,\"slipsLeft\":0}");

        assertThat(table.lay("J8", "V").path("triesLeft").asInt()).isEqualTo(4);
    }

    @Test
    void fiveWrongTriesLoseAndTheDebriefShowsTheTopPlays() {
        List<Scored> all = table.all();
        all.subList(all.size() - 5, all.size()).forEach(play -> table.play(play.play()));

        assertThat(table.outcome).isEqualTo(Ruling.Outcome.LOST);
        JsonNode result = table.debrief(Ending.OUT_OF_ATTEMPTS);
        assertThat(result.path("score").asInt()).isZero();
        assertThat(result.at("/debrief/summary").asText())
                .startsWith("You ran out of tries. The best play was "
                        + result.at("/debrief/top/0/notation").asText())
                .contains("Your nearest was");
        assertThat(result.at("/debrief/top"))
                .map(play -> play.path("score").asInt())
                .isEqualTo(all.stream().limit(10).map(Scored::score).toList());
    }

    @Test
    void aWinPaysForWrongTriesSlipsAndTheHighestHint() {
        table.lay("8G", "CATS");
        table.lay("8G", "CATE");
        table.play(table.problem.answer());

        JsonNode result = table.debrief(Ending.SOLVED, new Tally.Taken("a", 1, true), new Tally.Taken("b", 2, false));
        assertThat(result.path("score").asInt()).isEqualTo(1000 - 150 - 25 - 200);
        assertThat(result.at("/debrief/redHerrings")).map(JsonNode::asText).containsExactly("a");
    }

    /** So nothing shown, not even an error's wording, can depend on which play is on record. */
    @Test
    void anOpenGameReadsTheSameWhateverItsAnswer() {
        Table other = new Table(Table.CAT, "AESTUVX", 1);

        assertThat(transcript(other)).isEqualTo(transcript(table));
        assertThat(other.match().view(true)).isNotEqualTo(table.match().view(true));
    }

    private static List<String> transcript(Table game) {
        List<String> shown = new ArrayList<>(List.of(game.match().view(false).toString()));
        for (String request : List.of(
                "{'exchange': 'AES'}",
                "{'coordinates': '8G', 'word': 'CATE'}",
                "{'pass': true}",
                "{'exchange': 'SEA'}")) {
            try {
                shown.add(game.send(request).toString());
            } catch (RefusedException refusal) {
                shown.add(refusal.getMessage());
            }
            shown.add(game.match().view(false).toString());
        }
        return shown;
    }
}
