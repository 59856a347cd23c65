package dev.casewright.wordplay.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.WordGraph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MoveGeneratorTest {
    private static final Leaves KEEPS_S = leave -> 8 * Leaves.UNIT * leave.count('S');

    @Test
    void listsAnOpeningAcrossOnlyThenTheExchanges() {
        assertThat(plays(generator(Leaves.NONE, "AX"), Board.EMPTY, "AX"))
                .containsExactly("8G AX 18", "8H AX 18", "-A 0", "-AX 0", "-X 0");
    }

    @Test
    void eachPlaceOfABlankIsAPlayOfItsOwn() {
        assertThat(plays(generator(Leaves.NONE, "AA"), Board.EMPTY, "A?"))
                .startsWith("8G Aa 2", "8G aA 2", "8H Aa 2", "8H aA 2", "-? 0");
    }

    @Test
    void twoBlanksThatFitInHundredsOfWaysMissNone() {
        Set<String> words = new HashSet<>();
        for (char first = 'A'; first <= 'Z'; first++) {
            for (char second = 'A'; second <= 'Z'; second++) {
                words.add("" + first + second);
            }
        }
        Position position = position(Board.EMPTY, "AZ??");

        List<Scored> plays = new MoveGenerator(WordGraph.of(words), KEEPS_S).all(position);

        assertThat(plays).hasSizeGreaterThan(2 * 26 * 26).isEqualTo(NaiveGenerator.all(words, position, KEEPS_S));
    }

    @Test
    void theBestPlayCanScoreLessThanAnother() {
        Survey survey = generator(KEEPS_S, "AX", "SAX").survey(position(Board.EMPTY, "ASX"));

        assertThat(survey.best().play()).hasToString("8G AX");
        assertThat(survey.best().equity()).isEqualTo(26);
        assertThat(survey.topScoring().play()).hasToString("8F SAX");
        assertThat(survey.bestOtherScore()).isEqualTo(20);
        assertThat(survey.bingos()).isZero();
    }

    @Test
    void exchangesWhileTheBagHoldsSevenAndOtherwisePasses() {
        MoveGenerator generator = generator(KEEPS_S);

        assertThat(generator.best(position(filled(79), "QSVVWWZ")).equity()).isEqualTo(8);
        assertThat(generator.all(position(filled(80), "QSVVWWZ"))).containsExactly(new Scored(new Play.Pass(), 0, 8));
    }

    @Test
    void withAnEmptyBagATileKeptCostsTwiceItsValue() {
        assertThat(generator(KEEPS_S).best(position(filled(91), "QS")).equity()).isEqualTo(-22);
    }

    @Test
    void refusesARackThatNoGameDeals() {
        MoveGenerator generator = generator(Leaves.NONE, "AX");

        assertThatThrownBy(() -> generator.all(position(Board.EMPTY, "ABCDEFGH")))
                .isInstanceOf(BadInputException.class)
                .hasMessage("rack: a rack holds 7 tiles, not 8");
        assertThatThrownBy(() -> generator.all(position(Board.EMPTY, "???")))
                .isInstanceOf(BadInputException.class)
                .hasMessage("rack: a set has 2 blanks, not 3");
    }

    private static Board filled(int tiles) {
        List<String> rows = new ArrayList<>(Collections.nCopies(Board.SIZE, ".".repeat(Board.SIZE)));
        for (int row = 0; row * Board.SIZE < tiles; row++) {
            int length = Math.min(Board.SIZE, tiles - row * Board.SIZE);
            rows.set(row, "E".repeat(length) + ".".repeat(Board.SIZE - length));
        }
        return Board.of(rows);
    }

    private static MoveGenerator generator(Leaves leaves, String... words) {
        return new MoveGenerator(WordGraph.of(List.of(words)), leaves);
    }

    private static Position position(Board board, String rack) {
        return new Position(board, Rack.of(rack), 0, 0, 0);
    }

    private static List<String> plays(MoveGenerator generator, Board board, String rack) {
        return generator.all(position(board, rack)).stream()
                .map(scored -> scored.play() + " " + scored.score())
                .toList();
    }
}
