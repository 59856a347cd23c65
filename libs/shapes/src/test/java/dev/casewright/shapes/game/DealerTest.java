package dev.casewright.shapes.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Board;
import dev.casewright.kinds.Ruling;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DealerTest {
    private static final int GAMES = 400;
    private static final int DEALS = 50;

    /** About one row in 444 fits it. */
    private static final NamedRule RARE = Rulebook.shipped().named("s27");

    @Test
    void aLabelFollowsNeitherFromItsPlaceNorFromTheLastAndNoTenAreAlike() {
        int[] fitting = new int[DEALS];
        int repeats = 0;
        int longestRun = 0;
        for (int game = 0; game < GAMES; game++) {
            List<Boolean> labels = labelsOf("secret " + game);
            for (int i = 0, run = 0; i < DEALS; i++) {
                run = i > 0 && labels.get(i).equals(labels.get(i - 1)) ? run + 1 : 1;
                fitting[i] += labels.get(i) ? 1 : 0;
                repeats += run > 1 ? 1 : 0;
                longestRun = Math.max(longestRun, run);
            }
        }

        // Each band is four standard deviations either side of a half.
        assertThat(IntStream.of(fitting)).allSatisfy(count -> assertThat(count).isBetween(160, 240));
        assertThat(repeats).isBetween(9_520, 10_080);
        assertThat(longestRun).isEqualTo(Ledger.GOAL - 1);
    }

    @Test
    void twoGamesOfOnePuzzleAreDealtDifferentRows() {
        PuzzleRecord daily = new Table("s13").record;

        assertThat(Stream.generate(() -> Table.REFEREE.setUp(daily, Field.root(Json.object()), true))
                        .limit(5)
                        .map(setup -> Table.REFEREE.resume(daily, setup.ledger(), Board.EMPTY))
                        .map(match -> match.view(false).path("next"))
                        .distinct())
                .hasSizeGreaterThan(3);
    }

    @Test
    void aCounterexampleThatIsTheRowToClassifyTakesItOutOfPlay() {
        Table table = new Table("s4");
        Row waiting = table.next();
        String just = "the first shape is a %s and the second shape is a %s and the third shape is a %s"
                + " and the last shape is a %s";
        String thatRow = just.formatted(
                waiting.pieces().stream().map(piece -> piece.words()).toArray());
        String rule =
                table.hidden.rule().test(waiting) ? "there is a green shape and not (" : "there is a green shape or (";

        assertThat(Table.rowIn(table.state(rule + thatRow + ")"), "row")).isEqualTo(waiting);
        assertThat(table.next()).isNotEqualTo(waiting);
    }

    @Test
    void aRuleThatOneRowFitsStillHasTenRowsToClassify() {
        ObjectNode options = Json.object().put("rules", "rare: there are 4 red stars");
        Table table = new Table(Table.puzzle(options.put("rule", "rare")), "a secret");

        assertThat(Stream.generate(() -> table.classify(true).path("row")).limit(10))
                .doesNotHaveDuplicates();
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.WON);
    }

    private static List<Boolean> labelsOf(String secret) {
        Ledger ledger = new Ledger(secret, Budget.USUAL, 0, List.of(), false);
        Set<Row> seen = new HashSet<>();
        for (int i = 0; i < DEALS; i++) {
            Row row = Dealer.deal(RARE, ledger, seen);
            assertThat(seen.add(row)).isTrue();
            ledger = ledger.after(
                    new Deed(Act.CLASSIFICATION, row.index(), RARE.rule().test(row), true, null), true);
        }
        return ledger.labels();
    }
}
