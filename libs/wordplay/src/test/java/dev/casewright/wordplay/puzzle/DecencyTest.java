package dev.casewright.wordplay.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.board.Board;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DecencyTest {
    @ParameterizedTest
    @CsvSource({"8H,TURD,false", "H8,TURD,false", "8H,TuRD,false", "8H,STURDY,true"})
    void aBoardIsJudgedByItsWholeWords(String coordinates, String word, boolean allowed) {
        Board board = Board.EMPTY.with(Board.EMPTY.place(coordinates, word));

        assertThat(Decency.allows(board, List.of())).isEqualTo(allowed);
    }

    @ParameterizedTest
    @CsvSource({"8H,TITS,false", "K8,EEL,true", "K7,OSE,false"})
    void anAnswerIsJudgedByEveryWordThatItForms(String coordinates, String word, boolean allowed) {
        Board board = Board.EMPTY.with(Board.EMPTY.place("8H", "TIT"));

        assertThat(Decency.allows(Board.EMPTY, board.wordsFormed(board.place(coordinates, word))))
                .isEqualTo(allowed);
    }
}
