package dev.casewright.shapes.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.kinds.RefusedException;
import dev.casewright.shapes.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SecrecyTest {
    private static final String SECRET = "the dealer's secret";

    @ParameterizedTest
    @MethodSource("dev.casewright.shapes.game.Table#rules")
    void nothingThatAnOpenGameShowsNamesTheRule(String rule) {
        Table table = new Table(Table.puzzle(Json.object().put("rule", rule)), SECRET);
        List<Object> shown = new ArrayList<>(List.of(
                table.view(),
                table.classify(true),
                table.classify(false),
                table.experiment(Row.parse("yellow heart, black plus, purple plus, black star")),
                table.state("there are 3 yellow hearts"),
                table.view()));
        JsonNode advice = table.advice();
        IntStream.rangeClosed(1, 3).forEach(tier -> shown.add(table.worded(advice, tier)));

        assertThat(leaks(shown, table)).isEmpty();
        assertThat(leaks(table.match().view(true), table))
                .containsExactlyInAnyOrder(
                        rule, table.hidden.name(), table.hidden.rule().text(), "grade");
        assertThat(leaks(List.of(table.record, table.ledger), table))
                .contains(table.record.id(), table.record.seed(), "rule_rows", SECRET);
    }

    @Test
    void refusalsReadTheSameWhateverTheRule() {
        assertThat(Table.rules().map(Table::new).map(SecrecyTest::refusals).distinct())
                .hasSize(1);
    }

    @Test
    void theOpeningViewIsTheSameWhicheverRuleTheRecordHidesButForTheRowToClassify() {
        PuzzleRecord record = new Table("s1").record;

        assertThat(Table.rules()
                        .map(rule -> record.told(
                                record.puzzle(), record.story(), Json.object().put("rule", rule)))
                        .map(other -> new Table(other, SECRET).view().<ObjectNode>without("next"))
                        .distinct())
                .hasSize(1);
    }

    private static List<String> refusals(Table table) {
        table.state("there are 3 yellow hearts");
        return Stream.<ThrowingCallable>of(
                        () -> table.state("there are exactly three yellow hearts"),
                        () -> table.state("all shapes have the same"),
                        () -> table.state("s1"),
                        () -> table.experiment(table.next()),
                        () -> table.experiment(Table.rowIn(table.view().at("/puzzle/examples/0"), "row")),
                        () -> table.act("answer", Json.object()))
                .map(act -> assertThatThrownBy(act)
                        .isInstanceOfAny(BadInputException.class, RefusedException.class)
                        .actual()
                        .getMessage())
                .toList();
    }

    private static List<String> leaks(Object shown, Table table) {
        PuzzleRecord record = table.record;
        String text = Json.text(shown);
        return Stream.of(
                        Stream.of(
                                table.hidden.id(),
                                table.hidden.name(),
                                table.hidden.rule().text()),
                        Stream.of(record.id(), record.seed(), SECRET, "grade", "options", "nearMiss"),
                        record.tags().stream(),
                        record.stats().propertyStream().map(Map.Entry::getKey))
                .flatMap(secrets -> secrets)
                .filter(text::contains)
                .toList();
    }
}
