package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Tally;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shipped rules, which know no kind, on a game of wordplay. */
class WordplayOffersTest {
    private static final int SECONDS_A_TRY = 70;
    private static final Referee REFEREE = Roles.load(Referee.class).of("wordplay");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("wordplay");
    private static final PuzzleRecord RECORD =
            Roles.load(Drawer.class).of("wordplay").draw(Json.object(), "offers", 0);

    private final ClockedGame clocked = new ClockedGame(Rulebook.shipped());
    private JsonNode ledger =
            REFEREE.setUp(RECORD, Field.root(Json.object()), false).ledger();

    @Test
    void everyMetricThatARuleCanNameIsReported() {
        assertThat(ASSESSOR.measure(match().position()))
                .containsOnlyKeys(Stream.of(Metric.values()).map(Metric::key).toList());
    }

    @Test
    void aTryThatComesNoNearerBringsAnOffer() {
        play(ClockedGame.PLAIN, 3, 9);

        assertThat(clocked.timeline()).containsExactly("wrong-claim@140");
    }

    @Test
    void aRankedGameOffersByTimeAlone() {
        play(ClockedGame.RANKED, 3, 9);

        assertThat(clocked.pause(300).timeline()).containsExactly("stuck@380");
    }

    @Test
    void aPlayerWhoComesNearerIsLeftAloneUntilAPauseBringsARedHerring() {
        play(ClockedGame.WITH_HERRINGS, 9, 6, 4, 1);
        assertThat(clocked.offers).isEmpty();

        assertThat(clocked.pause(240).rules()).containsExactly("red-herring");
    }

    /** Makes the plays at these places among the best, from 0. */
    private void play(Watch.Mode mode, int... places) {
        JsonNode top = match().debrief(new Tally(Ending.GAVE_UP, Duration.ZERO, List.of()))
                .at("/debrief/top");
        clocked.start(mode).state(ASSESSOR.measure(match().position()));
        for (int place : places) {
            JsonNode play = top.get(place);
            JsonNode request = play.has("coordinates")
                    ? Json.object().set("laid", play.path("laid"))
                    : Json.object().set("exchange", play.path("tiles"));
            ledger = match().act("play", Field.root(request)).ledger();
            clocked.pause(SECONDS_A_TRY).state(ASSESSOR.measure(match().position()));
        }
    }

    private Match match() {
        return REFEREE.resume(RECORD, ledger, Board.EMPTY);
    }
}
