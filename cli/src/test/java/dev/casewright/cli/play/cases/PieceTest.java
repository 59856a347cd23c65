package dev.casewright.cli.play.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.cli.play.Words;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceTest {
    private static final List<Piece> PIECES = List.of(
            Piece.of("suspect:Ingram", "Mrs Ingram"),
            Piece.of("suspect:Hall", "Dr Hall"),
            Piece.of("place:hall", "hall"),
            Piece.of("place:billiard room", "billiard room"),
            Piece.of("place:study", "study"),
            Piece.of("place:attic", "attic"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "INGRAM  Attic | Ingram, attic",
                "mrs ingram in the billiard room. | Ingram, billiard room",
                "ing at s | Ingram, study",
                "Ingram/attic,study | Ingram, attic, study",
                "Dr. Hall place:hall | Hall, hall"
            })
    void readsNamesAsPeopleTypeThem(String line, String names) {
        assertThat(Moves.names(Piece.readAll(new Words(line), "name", PIECES))).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hall | could be suspect:Hall or place:hall",
                "atic | did you mean \"attic\"",
                "sutdy | did you mean \"study\"",
                "the | which name?"
            })
    void refusesToGuess(String line, String message) {
        assertThatThrownBy(() -> Piece.readAll(new Words(line), "name", PIECES)).hasMessageContaining(message);
    }
}
