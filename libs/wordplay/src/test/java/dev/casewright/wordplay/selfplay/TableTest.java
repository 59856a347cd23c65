package dev.casewright.wordplay.selfplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TableTest {
    @Test
    void aPlayScoresAndIsMadeUpFromTheBag() {
        Table table = Table.resume(new Position(Board.EMPTY, Rack.of("ACTVVWW"), 0, 0, 5), new Random(1));
        table.play(Board.EMPTY.place("8G", "CAT"));

        assertThat(table.spread(0)).isEqualTo(10);
        assertThat(table.rack(0).size()).isEqualTo(7);
        assertThat(table.rack(0).holds(Rack.of("VVWW"))).isTrue();
        assertThat(table.bagSize()).isEqualTo(83);
        assertThat(table.position()).isEqualTo(new Position(table.position().board(), table.rack(1), 0, 10, 0));
    }

    @Test
    void anExchangeNeverDrawsItsOwnTiles() {
        for (int seed = 0; seed < 50; seed++) {
            Table table = Table.resume(new Position(Board.EMPTY, Rack.of("JKQXZVV"), 0, 0, 0), new Random(seed));
            table.play(new Play.Exchange(Rack.of("JKQXZ")));

            assertThat(table.rack(0).toString()).hasSize(7).contains("VV").doesNotContain("J", "K", "Q", "X", "Z");
            assertThat(table.bagSize()).isEqualTo(86);
        }
    }

    @Test
    void theSixthScorelessTurnCostsEachTheirOwnTiles() {
        Table table = Table.resume(new Position(Board.EMPTY, Rack.of("AAAQZ??"), 0, 0, 0), new Random(1));
        for (int turn = 0; turn < 6; turn++) {
            assertThat(table.isOver()).isFalse();
            table.play(turn == 1 ? new Play.Exchange(table.rack(1)) : new Play.Pass());
        }

        assertThat(table.state()).isEqualTo(Table.State.STALLED);
        assertThat(table.score(0)).isEqualTo(-23);
        assertThat(table.score(1)).isEqualTo(-table.rack(1).value());
        assertThatIllegalStateException().isThrownBy(() -> table.play(new Play.Pass()));
    }

    @Test
    void goingOutGainsTwiceTheOpponentsTiles() {
        Position position = LateGames.position("AT", "QV", ".......C.......");
        Table table = Table.resume(position, new Random(1));
        table.play(position.board().place("H8", ".AT"));

        assertThat(table.state()).isEqualTo(Table.State.WENT_OUT);
        assertThat(table.score(0)).isEqualTo(5 + 2 * 14);
        assertThat(table.score(1)).isZero();
    }

    @Test
    void anExchangeNeedsSevenInTheBag() {
        Table table = Table.resume(LateGames.position("AEINRST", "AEINRSTAEINRS", ".......C......."), new Random(1));

        assertThat(table.bagSize()).isEqualTo(6);
        assertThatIllegalArgumentException().isThrownBy(() -> table.play(new Play.Exchange(Rack.of("A"))));
    }
}
