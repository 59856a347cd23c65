package dev.casewright.wordlists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.notation.GameLog;
import dev.casewright.wordplay.notation.Gcg;
import dev.casewright.wordplay.notation.Turn;
import dev.casewright.wordplay.selfplay.Bot;
import dev.casewright.wordplay.selfplay.SelfPlay;
import dev.casewright.wordplay.words.Lexicons;
import org.junit.jupiter.api.Test;

class WholeGamesTest {
    private final GameLog game = SelfPlay.play(Lexicons.shipped(), Bot.LEVEL4_COMMON_WORD_BOT, "t", 0);

    @Test
    void aSeedGivesTheSameGameEverywhere() {
        assertThat(Gcg.write(game))
                .contains(">first: AIMNRSY 8H RAINY +24 24", ">second: EEGIQST -EGQ +0 167")
                .endsWith("(BI) +8 312\n");
    }

    @Test
    void whoeverGoesOutGainsTwiceTheTilesLeft() {
        Turn last = game.turns().get(game.turns().size() - 1);
        Position position = last.position();
        int seat = (last.number() - 1) % 2;
        int score = position.board().score((Play.Placement) last.played());

        assertThat(last.played().used()).isEqualTo(position.rack());
        assertThat(game.score(seat))
                .isEqualTo(position.score() + score + 2 * position.unseen().value());
        assertThat(game.score(1 - seat)).isEqualTo(position.opponentScore());
        assertThat(Gcg.read(Gcg.write(game)).warnings()).isEmpty();
    }
}
