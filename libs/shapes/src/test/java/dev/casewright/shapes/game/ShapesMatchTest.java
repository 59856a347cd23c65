package dev.casewright.shapes.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Ending;
import dev.casewright.kinds.RefusedException;
import dev.casewright.kinds.Ruling;
import dev.casewright.kinds.Tally;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.NamedRule;
import dev.casewright.shapes.rule.Rulebook;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesMatchTest {
    private static final List<String> WRONG_RULES =
            List.of("there are 4 yellow hearts", "there are 4 black stars", "there are 4 purple squares");

    private final Table table = new Table("s1");

    @Test
    void aMissResetsTheStreakAndTenRunningWin() {
        IntStream.range(0, 9).forEach(i -> table.classify(true));
        assertThat(table.view().path("streak").asInt()).isEqualTo(9);
        ObjectNode miss = table.classify(false);
        assertThat(miss.required("correct").asBoolean()).isFalse();
        assertThat(miss.required("streak").asInt()).isZero();

        IntStream.range(0, 9).forEach(i -> table.classify(true));
        table.experiment(new Row(7));
        table.state(WRONG_RULES.get(0));
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.PLAYING);
        assertThat(table.classify(true).has("next")).isFalse();
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.WON);

        ObjectNode result =
                table.debrief(Ending.SOLVED, new Tally.Taken("true", 3, false), new Tally.Taken("misleading", 1, true));
        assertThat(result.path("score").asInt()).isEqualTo(660);
        assertThat(result.at("/debrief/points")).isEqualTo(Json.parse("""
                {"base": 1000, "wrongStatements": -200, "misses": -50, "experiments": -10, "hints": -80}"""));
        assertThat(result.at("/debrief/redHerrings")).map(JsonNode::asText).containsExactly("misleading");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "All shapes have the same color.",
                "there is exactly 1 different colour",
                "neighbours have the same colour",
                "not (there are at least 2 different colours)"
            })
    void aStatementWinsHoweverItIsPhrased(String phrasing) {
        assertThat(table.state(phrasing).required("correct").asBoolean()).isTrue();
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.WON);
        assertThat(table.debrief(Ending.SOLVED).path("score").asInt()).isEqualTo(1000);
    }

    @Test
    void aWrongStatementEarnsTheSimplestRowThatTellsTheTwoApart() {
        ObjectNode tooNarrow = table.state("all shapes have the same colour and there are fewer than 4 yellow stars");
        assertThat(Table.rowIn(tooNarrow, "row").words()).isEqualTo("yellow star, ".repeat(3) + "yellow star");
        assertThat(tooNarrow.required("fits").asBoolean()).isTrue();
        assertThat(tooNarrow.path("text").asText()).contains("fits the hidden rule, but not yours");

        ObjectNode tooWide = table.state("the ends have the same colour");
        Row row = Table.rowIn(tooWide, "row");
        assertThat(tooWide.required("fits").asBoolean()).isFalse();
        assertThat(row.colour(0)).isEqualTo(row.colour(3));
        assertThat(Set.copyOf(row.pieces())).hasSize(2);
        assertThat(table.view().path("seen")).hasSize(2);
    }

    @Test
    void anExperimentGivesItsLabelUntilTheBudgetIsSpent() {
        Row row = Row.parse("red star, red heart, red circle, red plus");
        Row waiting = table.next();
        assertThat(table.experiment(row).required("fits").asBoolean()).isTrue();
        assertRefused("already-seen", () -> table.experiment(row));
        assertRefused(
                "already-seen", () -> table.experiment(Table.rowIn(table.view().at("/puzzle/examples/0"), "row")));
        assertRefused("row-in-play", () -> table.experiment(waiting));

        for (int types = 0; types < 11; types++) {
            assertThat(table.experiment(Row.ofPatterns(1, types))
                            .required("fits")
                            .asBoolean())
                    .isFalse();
        }
        assertRefused("no-experiments-left", () -> table.experiment(new Row(0)));
        assertThat(table.next()).isEqualTo(waiting);
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.PLAYING);
    }

    @Test
    void theGameIsLostOnlyWhenBothWaysToWinAreGone() {
        IntStream.range(0, 10).forEach(i -> table.classify(false));
        assertThat(table.view().has("next")).isFalse();
        assertRefused("no-misses-left", () -> table.say(true));
        table.state(WRONG_RULES.get(0));
        assertRefused("already-stated", () -> table.state("every shape is a yellow heart"));
        table.state(WRONG_RULES.get(1));
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.PLAYING);

        table.state(WRONG_RULES.get(2));
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.LOST);
        assertThat(table.debrief(Ending.OUT_OF_ATTEMPTS).required("score").asInt())
                .isZero();
    }

    @Test
    void aDailyAllowsOneStatementAndThreeMisses() {
        table.ledger = Table.REFEREE
                .setUp(table.record, Field.root(Json.object()), true)
                .ledger();
        table.state(WRONG_RULES.get(0));
        assertRefused(
                "no-statements-left", () -> table.state(table.hidden.rule().text()));
        IntStream.range(0, 3).forEach(i -> table.classify(false));
        assertThat(table.outcome).isEqualTo(Ruling.Outcome.LOST);
    }

    @Test
    void aStoredPuzzleTakesNoOptionsAndAChosenRuleIsNotRanked() {
        Field chosen = Field.root(Json.object().put("rule", "s2"));

        assertThatThrownBy(() -> Table.REFEREE.setUp(table.record, chosen, false))
                .hasMessageStartingWith("rule: is not an option");
        assertThat(Table.REFEREE.setUp(chosen).unrankable()).isNotNull();
        assertThat(Table.REFEREE
                        .setUp(Field.root(Json.object().put("grade", "hard")))
                        .unrankable())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classification | {}                                | fits: missing
            classification | {"fits": "yes"}                   | true or false
            classification | {"fit": true}                     | "fit"
            experiment     | {"row": []}                       | row:
            experiment     | {}                                | row: missing
            statement      | {}                                | rule: missing
            statement      | {"rule": "there is a gren shape"} | rule: column 12
            """)
    void aMalformedActNamesItsPlace(String act, String request, String message) {
        assertThatThrownBy(() -> table.act(act, Json.parse(request)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theMovesAndActsOfOtherKindsAreRefused() {
        assertRefused("unknown-act", () -> table.act("accusation", Json.object()));
        assertRefused(
                "no-moves", () -> table.match().move(Field.root(Json.object().put("type", "link"))));
    }

    @ParameterizedTest
    @MethodSource("dev.casewright.shapes.game.Table#rules")
    void theDebriefGivesEachRivalToTheFirstRowThatRuledItOut(String rule) {
        Table game = new Table(rule);
        List<JsonNode> rows =
                game.debrief(Ending.GAVE_UP).at("/debrief/rows").valueStream().toList();

        for (NamedRule rival : Rulebook.shipped().all()) {
            assertThat(rows.stream()
                            .filter(row -> row.findValuesAsText("rule").contains(rival.id()))
                            .toList())
                    .isEqualTo(rows.stream()
                            .filter(row -> rival.rule().test(Table.rowIn(row, "row"))
                                    != row.path("fits").asBoolean())
                            .limit(1)
                            .toList())
                    .hasSize(rival.equals(game.hidden) ? 0 : 1);
        }
        assertThat(rows).allSatisfy(row -> {
            String text = row.path("text").asText();
            List<String> rivals = row.path("ruledOut").findValuesAsText("name");
            boolean many = rivals.size() > 4;
            assertThat(rivals.stream().filter(name -> text.contains('"' + name + '"')))
                    .hasSize(many ? 3 : rivals.size());
            assertThat(text.endsWith(" and " + (rivals.size() - 3) + " other rules."))
                    .isEqualTo(many);
        });
        assertThat(rows)
                .filteredOn(row -> row.has("mended"))
                .allMatch(row ->
                        row.path("nearMiss").asBoolean() && game.hidden.rule().test(Table.rowIn(row, "mended")));
    }

    @Test
    void theDebriefSaysWhatThePlayersOwnRowsDid() {
        table.experiment(Row.parse("red star, red star, blue heart, red star"));
        table.state("the ends have the same colour");
        table.experiment(Table.rowIn(table.worded(table.advice(), 2).details(), "row"));
        List<String> texts = table.debrief(Ending.GAVE_UP).at("/debrief/rows").findValuesAsText("text");

        assertThat(texts.get(texts.size() - 3))
                .contains("is a near miss (exactly 2 colours): it would fit if shape 3 were a red heart.");
        assertThat(texts.get(texts.size() - 2)).contains("It ruled out your rule \"the ends have the same colour\"");
        assertThat(texts.get(texts.size() - 1)).containsPattern("It ruled out (the idea|\\d+ ideas such as) \"");
    }

    private static void assertRefused(String code, ThrowingCallable act) {
        assertThatThrownBy(act)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
