package dev.casewright.shapes.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import dev.casewright.shapes.row.Row;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HintTest {
    @ParameterizedTest
    @MethodSource("dev.casewright.shapes.game.Table#rules")
    void theHintedRowRulesOutIdeasAndTheRedHerringsDoesNot(String rule) {
        Table helped = new Table(rule);
        Table misled = new Table(rule);
        double atFirst = helped.metrics().get("open_cells");
        JsonNode advice = helped.advice();

        tryOut(helped, advice);
        tryOut(misled, misled.redHerring());

        assertThat(advice.path("places")).as("shapes to change").hasSizeBetween(1, 2);
        assertThat(atFirst).as("ideas that the examples leave").isPositive();
        assertThat(helped.metrics().get("open_cells"))
                .isEqualTo(atFirst - advice.path("ruledOut").asInt())
                .isLessThan(atFirst);
        assertThat(misled.metrics()).containsEntry("open_cells", atFirst).containsEntry("notes", 1.0);
    }

    @Test
    void eachTierTellsMoreAndItsDetailsTellNoMoreThanItsText() {
        Table table = new Table("s14");
        JsonNode advice = table.advice();
        String row = Table.rowIn(table.worded(advice, 3).details(), "row").words();

        assertThat(table.worded(advice, 1).details().fieldNames())
                .toIterable()
                .containsExactly("type", "from", "change", "places");
        assertThat(table.worded(advice, 1).text()).contains("See what happens").doesNotContain(row);
        assertThat(table.worded(advice, 2).details().has("fits")).isFalse();
        assertThat(table.worded(advice, 2).text()).endsWith("try: " + row + ".");
        assertThat(table.worded(advice, 3).text()).contains(row + ". That row ");
    }

    @Test
    void aChangeToEveryShapeSaysThatTheRestStays() {
        Advice advice = new Advice(1, true, Aspect.TYPE, List.of(1, 2, 3, 4), 0, true, 2, 1, true, true);

        assertThat(new Table("s5").worded(Json.tree(advice), 1).text())
                .isEqualTo("Row 1 fits. See what happens when you change all of its types and nothing else.");
    }

    @Test
    void hintsGoOnWhenOneIdeaIsLeftAndGiveTheLabelWhenNoExperimentIs() {
        Table table = new Table("s5");
        IntStream.range(0, Budget.USUAL.experiments()).forEach(i -> tryOut(table, table.advice()));
        JsonNode details = table.worded(table.advice(), 1).details();

        assertThat(table.metrics()).containsEntry("open_cells", 0.0).containsEntry("coverage", 1.0);
        assertThat(details.required("fits").asBoolean())
                .isEqualTo(table.hidden.rule().test(Table.rowIn(details, "row")));
    }

    @Test
    void accuracyFallsWithEveryWrongAnswerAndAnExperimentLeavesItAlone() {
        Table table = new Table("s9");
        assertThat(table.metrics()).containsEntry("accuracy", 1.0).containsEntry("density", 0.0);
        table.classify(false);
        table.experiment(new Row(0));
        assertThat(table.metrics()).containsEntry("accuracy", 1 / 2.0).containsEntry("density", 2.0);
        table.state("there is a circle");
        assertThat(table.metrics()).containsEntry("accuracy", 1 / 3.0);
        table.classify(true);
        assertThat(table.metrics()).containsEntry("accuracy", 2 / 4.0);
    }

    /** Follows a hint, which must be true to the letter. */
    private static void tryOut(Table table, JsonNode advice) {
        JsonNode details = table.worded(advice, 3).details();
        Row row = Table.rowIn(details, "row");
        Row from = Position.read(table.match().position())
                .known()
                .get(details.path("from").asInt() - 1)
                .row();
        boolean ofColour = details.path("change").asText().equals("color");

        assertThat(ofColour ? row.types() : row.colours()).isEqualTo(ofColour ? from.types() : from.colours());
        assertThat(IntStream.rangeClosed(1, Row.LENGTH)
                        .filter(place -> !row.piece(place - 1).equals(from.piece(place - 1))))
                .isEqualTo(details.path("places")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList());
        assertThat(table.experiment(row).path("fits")).isEqualTo(details.path("fits"));
    }
}
