package dev.casewright.wordplay.tiles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TilesTest {
    @Test
    void aSetHasAHundredTilesWorth187() {
        assertThat(Rack.ALL.size()).isEqualTo(100);
        assertThat(Rack.ALL.value()).isEqualTo(187);
        assertThat(Rack.ALL.count('E')).isEqualTo(12);
        assertThat(Rack.ALL.count('?')).isEqualTo(2);
    }

    @Test
    void aSmallLetterIsABlankOnlyOnceItIsPlayed() {
        assertThat(Rack.of("q?Ai")).hasToString("AIQ?");
        assertThat(Rack.played("q.AI")).hasToString("AI?");
        assertThat(Tiles.value('q')).isZero();
    }

    @Test
    void racksAreMultisets() {
        Rack rack = Rack.of("EE?AZ");

        assertThat(rack.minus(Rack.of("E?"))).isEqualTo(Rack.of("ZEA"));
        assertThat(rack.plus(Rack.of("B?"))).hasToString("ABEEZ??");
        assertThat(rack.beyond(Rack.of("BEEE"))).hasToString("AZ?");
        assertThat(rack.holds(Rack.of("EE"))).isTrue();
        assertThat(rack.holds(Rack.of("AA"))).isFalse();
        assertThatThrownBy(() -> rack.minus(Rack.of("AA"))).hasMessage("AEEZ? does not hold AA");
    }

    @Test
    void namesWhatIsNoTile() {
        assertThatThrownBy(() -> Rack.of("AÑO"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("Ñ", "is no tile");
    }

    @Test
    void aBagGivesEveryTileOnce() {
        Bag bag = Bag.full(new Random(1));

        assertThat(bag.draw(97).plus(bag.draw(7))).isEqualTo(Rack.ALL);
        assertThat(bag.size()).isZero();
    }

    @Test
    void anExchangeDrawsBeforeItReturns() {
        Bag bag = new Bag(Rack.of("AAAAAAA"), new Random(1));

        assertThat(bag.exchange(Rack.of("QVVWWXZ"))).hasToString("AAAAAAA");
        assertThat(bag.draw(7)).hasToString("QVVWWXZ");
    }
}
