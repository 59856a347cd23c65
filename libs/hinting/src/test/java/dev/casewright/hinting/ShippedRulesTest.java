package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.mystery.advice.Advice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@MethodSource("cases")
class ShippedRulesTest {
    private static final int A_DAY = 86_400;

    @Parameter
    PuzzleRecord record;

    static Stream<Named<PuzzleRecord>> cases() {
        Drawer drawer = Roles.load(Drawer.class).of("case");
        Narrator narrator = Roles.load(Narrator.class).of("case");
        return Stream.of("{}", "{\"grade\": \"easy\"}", "{\"grade\": \"hard\"}", "{\"size\": 5, \"categories\": 4}")
                .flatMap(options -> Stream.of("one", "two", "three")
                        .map(seed -> Named.of(
                                options + " " + seed, narrator.narrate(drawer.draw(Json.parse(options), seed, 0)))));
    }

    private ScriptedPlayer player(Watch.Mode mode) {
        return new ScriptedPlayer(record, mode, 15);
    }

    @Test
    void aStuckPlayerGetsTwoOffersAndThenPeaceUntilTheyComeBack() {
        for (Watch.Mode mode : List.of(ClockedGame.PLAIN, ClockedGame.RANKED)) {
            ScriptedPlayer player = player(mode);

            assertThat(player.clocked.pause(A_DAY).timeline()).containsExactly("stuck@240", "still-stuck@720");
            assertThat(player.clocked.coach.dueAt(player.clocked.watch)).isEmpty();

            player.claim(player.trueMarks().get(0));
            assertThat(player.clocked.pause(240).rules()).containsExactly("stuck", "still-stuck", "stuck");
        }
    }

    @Test
    void aPlayerWhoPilesUpIdleLinksGetsOneOffer() {
        ScriptedPlayer player = player(ClockedGame.PLAIN);

        player.trueMarks().stream().limit(24).forEach(player::linkIdly);

        assertThat(player.clocked.timeline()).containsExactly("idle-links@180");
    }

    @Test
    void aWrongClaimGetsAnOfferAtOnceAndOneDuringTheCooldownGetsItLater() {
        ScriptedPlayer player = player(ClockedGame.PLAIN);
        List<Mark> marks = player.trueMarks();

        player.claim(marks.get(0));
        player.claim(marks.get(1).opposite());
        player.undo();
        player.claim(marks.get(2).opposite());

        assertThat(player.clocked.pause(200).timeline()).containsExactly("wrong-claim@30", "wrong-claim@180");
    }

    @Test
    void aRankedGameLetsAWrongClaimAndIdleLinksPass() {
        ScriptedPlayer player = player(ClockedGame.RANKED);

        player.claim(player.trueMarks().get(0).opposite());
        player.trueMarks().stream().skip(1).limit(24).forEach(player::linkIdly);

        assertThat(player.clocked.offers).isEmpty();
    }

    @Test
    void aPlayerWhoTakesBackRightClaimsGetsAnOffer() {
        ScriptedPlayer player = player(ClockedGame.PLAIN);

        player.trueMarks().stream().filter(Mark::together).limit(6).forEach(player::claim);
        IntStream.range(0, 6).forEach(step -> player.undo());

        assertThat(player.clocked.rules()).containsExactly("lost-faith");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 150})
    void aPlayerWhoReasonsWellAndLinksEvidenceIsLeftAlone(int secondsAMove) {
        ScriptedPlayer player = new ScriptedPlayer(record, ClockedGame.PLAIN, secondsAMove);

        player.reasonToTheEnd();

        assertThat(player.advice()).isInstanceOf(Advice.Accuse.class);
        assertThat(player.clocked.timeline()).isEmpty();
    }

    @Test
    void aPlayerWhoCrossesOutEveryImpliedCellIsLeftAlone() {
        ScriptedPlayer player = player(ClockedGame.PLAIN);

        player.trueMarks().stream().filter(Mark::together).forEach(player::claim);
        player.trueMarks().stream().filter(mark -> !mark.together()).forEach(player::claim);

        assertThat(player.clocked.timeline()).isEmpty();
    }

    @Test
    void aLongRunOfRightClaimsOutsideThePrerequisitesIsLeftAlone() {
        ScriptedPlayer scout = player(ClockedGame.PLAIN);
        List<Mark> outside = new ArrayList<>();
        for (Mark mark :
                scout.trueMarks().stream().filter(mark -> !mark.together()).toList()) {
            scout.claim(mark);
            if (scout.metrics().get("coverage") == 0) {
                outside.add(mark);
            }
            scout.undo();
        }
        ScriptedPlayer player = player(ClockedGame.PLAIN);

        outside.forEach(player::claim);

        assertThat(outside).hasSizeGreaterThan(13);
        assertThat(player.metrics()).containsEntry("coverage", 0.0);
        assertThat(player.clocked.timeline()).isEmpty();
    }

    @Test
    void onlyAGameThatOptedInIsOfferedARedHerring() {
        ScriptedPlayer optedIn = player(ClockedGame.WITH_HERRINGS);
        ScriptedPlayer plain = player(ClockedGame.PLAIN);
        ScriptedPlayer ranked = player(new Watch.Mode(true, true));

        for (ScriptedPlayer player : List.of(optedIn, plain, ranked)) {
            player.trueMarks().stream().filter(Mark::together).forEach(mark -> {
                player.claim(mark);
                player.clocked.pause(250);
            });
        }

        assertThat(optedIn.clocked.offers).anyMatch(Offer::misleading);
        assertThat(plain.clocked.offers).isNotEmpty().noneMatch(Offer::misleading);
        assertThat(ranked.clocked.offers).isNotEmpty().noneMatch(Offer::misleading);
        assertThat(optedIn.clocked.offers.stream().map(Offer::at))
                .isSubsetOf(plain.clocked.offers.stream().map(Offer::at).toList());
    }
}
