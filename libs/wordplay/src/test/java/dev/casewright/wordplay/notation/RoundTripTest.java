package dev.casewright.wordplay.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Play;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripTest {
    @Property(tries = 25)
    void aWrittenGameReadsBackTheSame(@ForAll long seed) {
        GameLog game = Games.random(seed);
        String text = Gcg.write(game);

        GameLog read = Gcg.read(text.getBytes(StandardCharsets.UTF_8), game.id());

        assertThat(read.turns()).isEqualTo(game.turns()).allMatch(Turn::wholeRack);
        assertThat(read.players()).isEqualTo(game.players());
        assertThat(read.warnings()).isEmpty();
        assertThat(Gcg.write(read)).isEqualTo(text);
    }

    @Property(tries = 25)
    void theGameBeforeATurnLeadsToItsPosition(@ForAll long seed) {
        GameLog game = Games.random(seed);
        int index = Math.floorMod(seed, game.turns().size());
        Turn turn = game.turns().get(index);

        GameLog before = Gcg.read(Gcg.writeBefore(game, turn));

        assertThat(before.turns()).isEqualTo(game.turns().subList(0, index));
        assertThat(before.openTurn()).contains(new Turn(turn.number(), turn.position(), true, new Play.Pass()));
    }

    @Property(tries = 10)
    void aWrittenPositionReadsBackTheSame(@ForAll long seed) {
        for (Turn turn : Games.random(seed).turns()) {
            assertThat(Cgp.read(Cgp.write(turn.position(), "TINY"))).isEqualTo(turn.position());
        }
    }

    @Property(tries = 25)
    void aDamagedGameIsReadOrRefusedAndNeverCrashes(@ForAll long seed) {
        String text = Gcg.write(Games.random(seed));
        Random random = new Random(seed);
        String noise = " \n#>:-+()?._0189AQaz\u0141";
        for (int i = 0; i < 10; i++) {
            int at = random.nextInt(text.length() - 4);
            String damaged = text.substring(0, at)
                    + noise.charAt(random.nextInt(noise.length()))
                    + text.substring(at + random.nextInt(4));
            GameLog read;
            try {
                read = Gcg.read(damaged);
            } catch (BadInputException e) {
                assertThat(e.getMessage()).startsWith("line ");
                continue;
            }
            assertThat(Gcg.read(Gcg.write(read)).events()).isEqualTo(read.events());
        }
    }
}
