package dev.casewright.wordplay.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.selfplay.LateGames;
import dev.casewright.wordplay.tiles.Rack;
import dev.casewright.wordplay.words.WordGraph;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** ARE lies at 8C. CARE scores 6 and DARE 5, but CARE lets an S reach the triple word square for 21. */
class SimulationTest {
    private static final WordGraph WORDS = WordGraph.of(List.of("CARE", "DARE", "SCARE"));
    private static final String ROW_8 = "..ARE..........";
    private static final Position MIDGAME = LateGames.position("CDUUUVV", "SSSSDDDIIIIIIII", ROW_8);
    private static final String CARE = "8B C...";
    private static final String DARE = "8B D...";

    @AfterEach
    void forgetAnInterrupt() {
        Thread.interrupted();
    }

    @Test
    void thePlayThatOpensTheTripleFallsFromFirstToLast() {
        Ranking ranking = simulate(MIDGAME, "seed", 200);
        Candidate first = ranking.candidates().get(0);
        Candidate last = ranking.candidates().get(Simulation.CANDIDATES - 1);

        assertThat(first.play().play()).hasToString(DARE);
        assertThat(first.equityRank()).isEqualTo(2);
        assertThat(first.gain()).isEqualTo(5);
        assertThat(last.play().play()).hasToString(CARE);
        assertThat(last.equityRank()).isEqualTo(1);
        // Seven of the fifteen unseen tiles miss all four Ss 330 times in 6,435.
        assertThat(last.mean(Trial::reply)).isCloseTo(21 * (1 - 330 / 6435.0), within(1.0));
        assertThat(last.gapError(first)).isBetween(0.3, 1.5);
    }

    @Test
    void everyCandidateMeetsTheSameRacks() {
        // After any exchange, the opponent scores just when holding a D.
        List<List<Integer>> replies = simulate(MIDGAME, "seed", 40).candidates().stream()
                .filter(candidate -> candidate.play().score() == 0)
                .map(exchange -> exchange.trials().stream().map(Trial::reply).toList())
                .toList();

        assertThat(replies).hasSize(8).containsOnly(replies.get(0));
        assertThat(replies.get(0)).containsOnly(0, 5);
    }

    @Test
    void theSeedDecidesTheDeals() {
        assertThat(simulate(MIDGAME, "seed", 20))
                .isEqualTo(simulate(MIDGAME, "seed", 20))
                .isNotEqualTo(simulate(MIDGAME, "other", 20));
    }

    @Test
    void theLastLeavesCount() {
        Leaves keepTheC = leave -> leave.count('C') * 3 * Leaves.UNIT;
        Ranking ranking = new Simulation(WORDS, keepTheC, MIDGAME).run("seed", 5);

        assertThat(ranking.candidates().get(0).play().play()).hasToString(DARE);
        assertThat(ranking.candidates().get(0).gain()).isEqualTo(5 + 3);
    }

    @Test
    void aNearlyEmptyBagIsPlayedOut() {
        Ranking ranking = simulate(LateGames.position("CDUUUVV", "SSSSIIIII", ROW_8), "seed", 10);

        // DARE draws a one-point tile. Then all pass, and 15 points of tiles are stuck against 7.
        assertThat(ranking.candidates()).extracting(Candidate::gain).startsWith(5.0 - 15 + 7);
        assertThat(RankingText.of(ranking)).contains("the same 10 deals", "to the end of the game");
    }

    @Test
    void anEmptyBagNeedsOneTrial() {
        assertThat(RankingText.of(simulate(LateGames.position("CD", "S", ROW_8), "seed", 10)))
                .contains("""
                            Play       Leave  Score  Equity  Wins   Gain  Behind
                        1.  8B D(ARE)  C          5     5.0  100%    3.0
                        2.  8B C(ARE)  D          6     6.0    0%  -19.0    22.0
                        """);
    }

    @Test
    void anInterruptKeepsTheTrialsSoFar() {
        int[] lookUps = {0};
        Leaves impatient = (Rack leave) -> {
            if (++lookUps[0] == 10_000) {
                Thread.currentThread().interrupt();
            }
            return 0;
        };
        Ranking ranking = new Simulation(WORDS, impatient, MIDGAME).run("seed", 5_000);

        assertThat(ranking.trials()).isBetween(1, 4_999);
        assertThat(ranking.candidates()).allMatch(one -> one.trials().size() == ranking.trials());
        assertThat(RankingText.of(ranking)).startsWith("Stopped early.");
        assertThat(RankingText.of(simulate(MIDGAME, "seed", 10))).isEqualTo("Stopped before the first deal.");
    }

    private static Ranking simulate(Position position, String seed, int trials) {
        return new Simulation(WORDS, Leaves.NONE, position).run(seed, trials);
    }
}
