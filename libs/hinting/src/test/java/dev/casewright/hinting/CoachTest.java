package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CoachTest {
    private static ClockedGame clocked(String rules) {
        return new ClockedGame(Rulebook.parse(rules));
    }

    private static Map<String, Double> metrics(double density, double coverage) {
        return Map.of("density", density, "coverage", coverage);
    }

    @Test
    void aStaleOrRepeatedStateChangesNothingAndNorDoesASecondStart() {
        ClockedGame game =
                clocked("when coverage is worsening over 2 then helpful").start(ClockedGame.PLAIN);
        Watch watch = game.state(metrics(0, 1)).state(metrics(0, 1)).watch;

        assertThat(List.of(
                        game.coach.assessed(watch, 0, metrics(0, 0), game.now - 5),
                        game.coach.assessed(watch, 1, metrics(0, 0), watch.activeAt()),
                        game.coach.started(watch, ClockedGame.RANKED, game.now + 5)))
                .containsOnly(new Coach.Turn(watch, null));
    }

    @Test
    void theSameStateAtALaterTimeEndsAPauseAndIsNoNewSample() {
        ClockedGame game = clocked("when idle for 1 minute then helpful").start(ClockedGame.PLAIN);
        Watch watch = game.state(metrics(0, 1)).watch;

        Watch later =
                game.coach.assessed(watch, 0, metrics(0, 0), game.now + 5_000).watch();

        assertThat(later.activeAt()).isEqualTo(game.now + 5_000);
        assertThat(later.series()).isEqualTo(watch.series());
    }

    @Test
    void statesThatComeBeforeTheStartAreJudgedWhenItComes() {
        ClockedGame game = clocked("window 2 when coverage is stable and density is increasing then helpful");

        game.state(metrics(0, 0)).state(metrics(1, 0));
        assertThat(game.offers).isEmpty();
        assertThat(game.coach.dueAt(game.watch)).isEmpty();
        assertThat(game.start(ClockedGame.PLAIN).rules()).containsExactly("#1");
    }

    @Test
    void aWindowThatIsNotFullSatisfiesNeitherATrendNorItsNegation() {
        ClockedGame game =
                clocked("window 3 when not coverage is increasing then helpful").start(ClockedGame.PLAIN);

        assertThat(game.state(metrics(0, 0)).pause(600).timeline()).containsExactly("#1@120");
    }

    @Test
    void aRuleWaitsOutItsCooldownAndAnOfferSilencesOnlyItsEqualsAndBelow() {
        ClockedGame game = clocked("""
                window 2 quiet for 20s
                rule low when density is increasing then helpful cooldown 0s
                rule high when coverage is worsening then helpful priority 1 cooldown 50s
                """).start(ClockedGame.PLAIN).state(metrics(0, 0));

        game.state(metrics(1, 0));
        for (int step = 1; step <= 6; step++) {
            game.pause(10).state(metrics(1 + step, -step));
        }

        assertThat(game.timeline()).containsExactly("low@0", "high@10", "low@30", "low@50", "high@60");
    }

    @Test
    void aRankedGamesOffersAreTheSameWhateverTheSecretMetricsDo() {
        String rules = """
                window 2
                rule oracle when idle for 20s or not coverage is stable then helpful priority 9
                rule fair when density is increasing then helpful cooldown 90s
                """;
        ClockedGame steady = clocked(rules).start(ClockedGame.RANKED);
        ClockedGame erratic = clocked(rules).start(ClockedGame.RANKED);

        for (int step = 0; step < 8; step++) {
            steady.state(metrics(step, 0)).pause(30);
            erratic.state(metrics(step, step % 2)).pause(30);
        }

        assertThat(erratic.timeline()).isEqualTo(steady.timeline()).containsExactly("fair@30", "fair@120", "fair@210");
    }

    @Test
    void askingForAHintPutsOffTheIdleTimer() {
        ClockedGame game = clocked("when idle for 100s then helpful").start(ClockedGame.PLAIN);

        game.state(metrics(0, 0)).pause(70).keep(game.coach.assessed(game.watch, 0, metrics(0, 0), game.now));

        assertThat(game.pause(600).timeline()).containsExactly("#1@170");
    }

    @Test
    void aTimerThatRunsAfterTheGameWasAbandonedOffersNothing() {
        ClockedGame game = clocked("when idle for 100s then helpful").start(ClockedGame.PLAIN);

        game.keep(game.coach.waited(game.watch, game.now + 3_600_000));

        assertThat(game.offers).isEmpty();
        assertThat(game.coach.dueAt(game.watch)).isEmpty();
    }
}
