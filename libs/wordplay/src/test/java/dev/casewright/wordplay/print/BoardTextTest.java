package dev.casewright.wordplay.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import org.junit.jupiter.api.Test;

class BoardTextTest {
    private static final Board CAT = Board.EMPTY.with(Board.EMPTY.place("8G", "CaT"));

    @Test
    void showsPremiumsTheRackTheScoresAndTheUnseenTiles() {
        assertThat(BoardText.of(new Position(CAT, Rack.of("QZEEIJ?"), 0, 8, 0), "tiny"))
                .contains(
                        " 2| . - . . . \" . . . \" . . . - . |",
                        " 8| = . . ' . . C a T . . ' . . = |",
                        "Rack      E E I J Q Z ?",
                        "You       0 (8 behind)",
                        "Bag       83",
                        "Unseen    90: 39 vowels, 51 consonants",
                        "AAAAAAAAA BB C DDDD EEEEEEEEEE",
                        "X YY");
    }

    @Test
    void theFullestPanelStaysBesideTheBoard() {
        String text = BoardText.of(new Position(Board.EMPTY, Rack.of("A"), -99_999, 99_999, 0), "long".repeat(30));

        assertThat(text).hasLineCount(18).doesNotContainPattern(".{81}");
    }

    @Test
    void bracketsOnlyTheNewTiles() {
        assertThat(BoardText.after(CAT, CAT.place("8F", "SCATTER"))).contains(" 8| = . . ' .[S]C a T[T E R]. . = |");
        assertThat(BoardText.after(CAT, CAT.place("I8", "TO"))).contains(" 9| . . ' . . . ' .[O]. . . ' . . |");
    }
}
