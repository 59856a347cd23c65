package dev.casewright.wordplay.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
    /** From G8 to I8, with a blank T. */
    private static final Board CAT = play(Board.EMPTY, "8G", "CAt");

    @Test
    void anOpeningBingoDoublesAndAddsFifty() {
        // Q on the double letter at D8: (20 + 1 + 1 + 10 + 10 + 1 + 1) * 2 + 50.
        assertThat(Board.EMPTY.score(Board.EMPTY.place("8D", "QUIZZES"))).isEqualTo(138);
    }

    @Test
    void aCoveredPremiumAndABlankCountForNothing() {
        assertThat(CAT.score(CAT.place("8G", "...S"))).isEqualTo(3 + 1 + 1);
    }

    @Test
    void aLetterPremiumCountsInBothWords() {
        Placement play = CAT.place("9H", "HOE");

        assertThat(CAT.wordsFormed(play)).extracting(Word::letters).containsExactly("HOE", "AH", "tO");
        assertThat(CAT.score(play)).isEqualTo((4 + 2 + 1) + (1 + 4) + 2);
    }

    @Test
    void twoTripleWordsMultiplyByNine() {
        Board board = play(play(Board.EMPTY, "8E", "LATE"), "E1", "NATIONA.");

        // Eight one-point tiles, with the double letter at D1.
        assertThat(board.score(board.place("1A", "ANTE.NAS"))).isEqualTo((8 + 1) * 9 + 50);
    }

    @ParameterizedTest
    @ValueSource(strings = {"S...S", "SCATS", "SCAtS", "S(CAT)S", "S[cat]S", "S(C)(A).S", " S...S "})
    void readsTilesPlayedThroughInEveryStyle(String word) {
        assertThat(CAT.place("8f", word)).isEqualTo(new Placement(new Square(7, 5), true, "S...S"));
    }

    @Test
    void aSingleTileGoesWithItsLongerWordOrElseAcross() {
        Board board = play(CAT, "G8", ".OD");

        assertThat(board.place("H8", ".X")).hasToString("9G .X");
        assertThat(board.place("11G", "S")).hasToString("G8 ...S");
        Board longer = play(board, "10G", ".O");
        assertThat(longer.place(Map.of(new Square(8, 7), 'D'))).hasToString("H8 .D.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "16A | AT | names no square",
                "8P | AT | names no square",
                "0A | AT | names no square",
                "8G | CAT | the play lays no tile",
                "8G | COTS | H8 already holds A, not O",
                "9G | A.E | there is no tile on H9 to play through",
                "9G | A(T) | there is no tile on H9 to play through",
                "8F | S(CAT | a bracket in the word is never closed",
                "8G | CATASTROPHE | the word runs off the board",
                "8H | ATS | the word leaves out the C that it touches on G8",
                "8E | AS | the word leaves out the C that it touches on G8",
                "9A | ABSOLUTE | the play lays 8 tiles, and a rack holds 7",
                "9G | A? | a small letter for a blank",
                "1A | AT | the play touches no tile on the board"
            })
    void saysWhyAWordCannotLieThere(String coordinates, String word, String cause) {
        assertThatThrownBy(() -> CAT.place(coordinates, word))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void saysWhyLooseTilesCannotLieThere() {
        assertThatThrownBy(() -> CAT.place(Map.of(new Square(8, 6), 'A', new Square(8, 8), 'T')))
                .hasMessage("the tiles leave a gap on H9");
        assertThatThrownBy(() -> CAT.place(Map.of(new Square(8, 6), 'A', new Square(9, 7), 'T')))
                .hasMessage("the tiles must lie in one row or one column");
        assertThatThrownBy(() -> CAT.place(Map.of(Square.CENTRE, 'E'))).hasMessage("H8 already holds A");
        assertThatThrownBy(() -> CAT.place(Map.of(new Square(7, 15), 'E'))).hasMessage("a tile lies off the board");
    }

    @Test
    void theFirstPlayIsAWordOnTheCentre() {
        assertThatThrownBy(() -> Board.EMPTY.place("8A", "AT"))
                .hasMessageContaining("must cover the centre square, H8");
        assertThatThrownBy(() -> Board.EMPTY.place("8H", "A")).hasMessageContaining("at least two tiles");
    }

    @Test
    void readsItsOwnRowsAndNamesABadOne() {
        List<String> rows = new ArrayList<>(CAT.rows());
        assertThat(Board.of(rows)).isEqualTo(CAT);

        rows.set(2, "....");
        assertThatThrownBy(() -> Board.of(rows)).hasMessage("row 3: a row has 15 squares, not 4");
        rows.set(2, "......7........");
        assertThatThrownBy(() -> Board.of(rows)).hasMessageContainingAll("row 3", "neither a letter nor a dot");
        assertThatThrownBy(() -> Board.of(rows.subList(0, 14))).hasMessage("a board has 15 rows, not 14");
    }

    @Test
    void aPositionKnowsWhatIsUnseen() {
        Position position = new Position(CAT, Rack.of("CCEEEE?"), 0, 8, 0);

        assertThat(position.unseen().count('E')).isEqualTo(8);
        assertThat(position.unseen().count('?')).isZero();
        assertThat(position.unseen().count('T')).isEqualTo(6);
        assertThat(position.bagSize()).isEqualTo(83);
    }

    private static Board play(Board board, String coordinates, String word) {
        return board.with(board.place(coordinates, word));
    }
}
