package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Match;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Referee;
import dev.casewright.kinds.Roles;
import dev.casewright.shapes.puzzle.ShapesRecord;
import dev.casewright.shapes.row.Row;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shipped rules, which know no kind, on a game of shapes. */
class ShapesOffersTest {
    private static final int SECONDS_AN_ACT = 20;
    private static final Referee REFEREE = Roles.load(Referee.class).of("shapes");
    private static final Assessor ASSESSOR = Roles.load(Assessor.class).of("shapes");
    private static final Narrator NARRATOR = Roles.load(Narrator.class).of("shapes");
    private static final PuzzleRecord RECORD =
            Roles.load(Drawer.class).of("shapes").draw(Json.object().put("rule", "s14"), "offers", 0);

    private final ClockedGame clocked = new ClockedGame(Rulebook.shipped());

    /** With a fixed secret, so that the same rows are dealt each time. */
    private JsonNode ledger = REFEREE.setUp(RECORD, Field.root(Json.object()), false)
            .ledger()
            .<ObjectNode>deepCopy()
            .put("secret", "fixed");

    @Test
    void everyMetricThatARuleCanNameIsReported() {
        assertThat(ASSESSOR.measure(match().position()))
                .containsOnlyKeys(Stream.of(Metric.values()).map(Metric::key).toList());
    }

    @Test
    void aPlayerWhoKeepsMissingIsOfferedHelpOnceAMinute() {
        start(ClockedGame.PLAIN);
        IntStream.range(0, 7).forEach(i -> classify(false));

        assertThat(clocked.timeline()).containsExactly("wrong-claim@20", "wrong-claim@80", "wrong-claim@140");
    }

    @Test
    void aRankedGameOffersByTimeAlone() {
        start(ClockedGame.RANKED);
        act("statement", Json.object().put("rule", "there is a star"));

        assertThat(clocked.pause(300).timeline()).containsExactly("stuck@260");
    }

    @Test
    void aDozenExperimentsThatTellNothingBringAnOffer() {
        start(ClockedGame.PLAIN);
        IntStream.range(0, 12).forEach(i -> tryOut(ASSESSOR.mislead(match().position())));

        assertThat(clocked.rules()).containsExactly("idle-links");
    }

    @Test
    void aPlayerWhoDoesWellIsLeftAloneUntilAPauseBringsARedHerring() {
        start(ClockedGame.WITH_HERRINGS);
        IntStream.range(0, 2).forEach(i -> classify(true));
        IntStream.range(0, 4).forEach(i -> tryOut(ASSESSOR.advise(match().position())));
        assertThat(clocked.offers).isEmpty();

        assertThat(clocked.pause(240).rules()).containsExactly("red-herring");
    }

    private void start(Watch.Mode mode) {
        clocked.start(mode).state(ASSESSOR.measure(match().position()));
    }

    private void classify(boolean rightly) {
        Row next = Row.read(Field.root(match().view(false)).get("next"));
        act(
                "classification",
                Json.object().put("fits", ShapesRecord.of(RECORD).rule().rule().test(next) == rightly));
    }

    private void tryOut(JsonNode advice) {
        act(
                "experiment",
                Json.object()
                        .set(
                                "row",
                                NARRATOR.wordHint(RECORD, advice, 2).details().path("row")));
    }

    private void act(String act, JsonNode request) {
        ledger = match().act(act, Field.root(request)).ledger();
        clocked.pause(SECONDS_AN_ACT).state(ASSESSOR.measure(match().position()));
    }

    private Match match() {
        return REFEREE.resume(RECORD, ledger, Board.EMPTY);
    }
}
