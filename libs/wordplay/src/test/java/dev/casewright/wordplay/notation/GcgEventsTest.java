package dev.casewright.wordplay.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.tiles.Rack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GcgEventsTest {
    @Test
    void aTurnIsSeenFromItsPlayersSide() {
        Turn turn = Games.after(">ben: ?EILNOU H8 .ONe +3 3").turns().get(1);

        assertThat(turn.number()).isEqualTo(2);
        assertThat(turn.wholeRack()).isTrue();
        assertThat(turn.played()).isEqualTo(new Play.Placement(Square.CENTRE, false, ".ONe"));
        assertThat(Cgp.write(turn.position(), ""))
                .isEqualTo("15/15/15/15/15/15/15/3CHART7/15/15/15/15/15/15/15 EILNOU?/ 0/26 0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ">ben: EILNOUU H8 TONE +4 4",
                ">ben: EILNOUU H8 (T)ONE +4 4",
                ">BEN: uuonlie h8 .ONE +4 4",
                "  >ben:\tEILNOUU   H8\u00a0.ONE   4  4  ",
                ">ben:EILNOUU H8 .ONE +4 4  TO, ON"
            })
    void aPlayIsTheSameHoweverItIsSpelt(String line) {
        assertThat(Games.after(line).events())
                .isEqualTo(Games.after(">ben: EILNOUU H8 .ONE +4 4").events());
    }

    @Test
    void wordsAreNotLookedUp() {
        assertThat(Games.after(">ben: EIJQUVZ H8 .QZ +21 21").warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {">ana: ACEHRST -- -26 0", ">ana: ACEHRST --  +0 0", ">ana: -- -26 0"})
    void aWithdrawnWordLeavesTheBoardAndCountsAsScoreless(String withdrawal) {
        GameLog game = Games.after(withdrawal, ">ben: EILNOTU 8H TONE +8 8");

        assertThat(game.turns().get(1).position()).isEqualTo(new Position(Board.EMPTY, Rack.of("EILNOTU"), 0, 0, 1));
        assertThat(game.warnings()).isEmpty();
    }

    @Test
    void passesAndExchangesAreScoreless() {
        GameLog game =
                Games.after(">ben: EILNOUU -UU +0 0", ">ana: EESSTTU -3 +0 26", ">ben:  - +0 0", ">ana: _ -0 +0 26");

        assertThat(game.turns().subList(1, 5))
                .extracting(Turn::played, turn -> turn.position().scorelessTurns(), Turn::wholeRack)
                .containsExactly(
                        tuple(new Play.Exchange(Rack.of("UU")), 0, true),
                        tuple(new Play.Exchange(Rack.EMPTY), 1, true),
                        tuple(new Play.Pass(), 2, false),
                        tuple(new Play.Pass(), 3, false));
        assertThat(Gcg.write(game)).contains(">ana: EESSTTU -3 +0 26\n>ben: _ - +0 0\n");
    }

    @ParameterizedTest
    @CsvSource({
        "EESSTTU (challenge) +5 31, 31",
        "(challenge) +10 36, 36",
        "UNKNOWN (challenge) +5 31, 31",
        "EESSTTU (time) -10 16, 16",
        "(time) +-30 -4, -4",
        "(QI) +22 48, 48",
        "(QI) +11 37, 37",
        "_ (QI) +22 48, 48",
        "QI (QI) -11 15, 15",
        "QXZ (QXZ) +-28 -2, -2",
        "? (?) -0 26, 26"
    })
    void bonusesAndPenaltiesChangeTheScoreAndAreNoTurn(String event, int score) {
        GameLog game = Games.after(">ana: " + event);

        assertThat(game.score(0)).isEqualTo(score);
        assertThat(game.turns()).hasSize(1);
        assertThat(game.warnings()).isEmpty();
        assertThat(Gcg.read(Gcg.write(game)).events()).isEqualTo(game.events());
    }

    @ParameterizedTest
    @ValueSource(strings = {"ENO", "EINO", "_", ""})
    void aPartialRackIsReplayedAndMarked(String rack) {
        GameLog game = Games.after(">ben: " + rack + " H8 .ONE +4 4", ">ana: EESSTTU - +0 26");

        assertThat(game.turns()).extracting(Turn::wholeRack).containsExactly(true, false, true);
        assertThat(game.turns().get(2).position().board().at(10, 7)).isEqualTo('E');
    }

    @Test
    void aMiscountIsReportedOnceAndStandsAsItWasWritten() {
        GameLog game = Games.after(
                ">ben: EILNOUU H8 .ONE +7 7", ">ana: EESSTTU - +0 36", ">ben: AAEILUU - +0 7", ">ben: (QI) +20 27");

        assertThat(game.warnings())
                .containsExactly(
                        "line 4: the score is given as 7, but comes to 4",
                        "line 5: the total is given as 36, but comes to 26",
                        "line 7: the score is given as 20, but comes to 22");
        assertThat(game.turns().get(3).position())
                .extracting(Position::score, Position::opponentScore)
                .containsExactly(7, 36);
    }

    @Test
    void aTurnThatIsLeftOutIsAPass() {
        GameLog game = Games.after(">ana: EENOSTU H8 .ONE +4 30");
        Turn again = game.turns().get(2);

        assertThat(game.warnings()).singleElement().asString().startsWith("line 4: the player moves twice running");
        assertThat(Gcg.read(Gcg.writeBefore(game, again)).openTurn())
                .map(Turn::position)
                .contains(again.position());
    }

    @Test
    void nothingAfterTheEndIsATurn() {
        GameLog game = Games.after(">ana: (QI) +22 48", ">ben: QI - +0 0", ">ben: QI H8 .I +2 2", "#rack1 AB");

        assertThat(game.turns()).hasSize(1);
        assertThat(game.openTurn()).isEmpty();
        assertThat(game.warnings()).singleElement().asString().startsWith("line 6: the game is already over");
    }

    @Test
    void onlyTheLastRackOfThePlayerOnTurnLeavesAPositionOpen() {
        assertThat(Games.after("#rack1 EESSTTU", "#rack2 EILNOUU").openTurn())
                .map(turn -> turn.position().rack())
                .contains(Rack.of("EILNOUU"));
        assertThat(Games.after("#incomplete EILNOUU").openTurn()).isPresent();
        assertThat(Games.after("#rack1 EESSTTU").openTurn()).isEmpty();
        assertThat(Games.after("#rack1 EESSTTU", ">ben: EILNOUU - +0 0").openTurn())
                .isEmpty();
    }
}
