package dev.casewright.mystery.play;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.Tally;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebriefTest {
    private static final String RIGHT =
            "{'culprit': 'Ames', 'row': {'secret': 'debt', 'place': 'attic'}, 'evidence': %s}";

    private final Table table = new Table(Cases.attic());

    @Test
    void aCleanWinScoresInFullAndALossNothing() {
        table.accuse(RIGHT.formatted("['f1', 'f2']"));

        assertThat(debrief(Ending.SOLVED).path("score").asInt()).isEqualTo(1_000);
        assertThat(debrief(Ending.GAVE_UP).path("score").asInt()).isZero();
    }

    @Test
    void attemptsHintsAndNeedlessFilesCostPointsAndAreRetraced() {
        table.claim("suspect:Cole", "is", "secret:forgery");
        table.accuse("{'culprit': 'Cole', 'row': {'place': 'attic'}, 'evidence': ['f3']}");
        table.move("{'type': 'unlink', 'from': 'suspect:Cole', 'to': 'place:attic'}");
        table.accuse(RIGHT.formatted("['f1', 'f3']"));

        JsonNode result = debrief(Ending.SOLVED, new Tally.Taken("h1", 3, false), new Tally.Taken("h2", 1, true));

        assertThat(result.path("score").asInt()).isEqualTo(1_000 - 200 - 40 - 30);
        JsonNode debrief = result.path("debrief");
        assertThat(debrief.path("redHerrings")).isEqualTo(Cases.json("['h2']"));
        assertThat(debrief.path("evidence")).isEqualTo(Cases.json("['f1', 'f2']"));
        assertThat(debrief.path("path").findValuesAsText("b"))
                .containsExactly("secret:forgery", "secret:debt", "place:attic");
        assertThat(debrief.path("path").findValuesAsText("correct")).containsExactly("false", "true", "true");
        assertThat(debrief.path("attempts").findValuesAsText("suspect")).containsExactly("Cole", "Ames");
        assertThat(debrief.path("proof").findValuesAsText("found")).containsExactly("true", "true");
    }

    @Test
    void anAccusationKeepsThePlayersLabel() {
        table.move("{'type': 'link', 'from': 'suspect:Ames', 'to': 'place:attic', 'label': 'a hunch'}");
        table.accuse(RIGHT.formatted("['f1']"));

        assertThat(table.links().findValuesAsText("label")).contains("a hunch");
    }

    private JsonNode debrief(Ending ending, Tally.Taken... hints) {
        return table.match().debrief(new Tally(ending, Duration.ofMinutes(5), List.of(hints)));
    }
}
