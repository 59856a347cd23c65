package dev.casewright.mystery.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.advice.Position;
import dev.casewright.mystery.board.Findings;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CaseCuratorTest {
    private static final Curator CURATOR = Roles.load(Curator.class).of("case");

    /** Each clue needs the one before, and D is left over. */
    private static final PuzzleRecord DOMINOES = matching("D", is("A"), ifThen("A", "B"), ifThen("B", "C"));

    @Test
    void aRowOfDominoesHasOneWayInAndNamesItsCulpritLast() {
        PuzzleRecord record = CURATOR.admit(DOMINOES);

        assertThat(record.tags())
                .containsExactly(
                        "EASY",
                        "NO_GUESSING",
                        "ONE_WAY_IN",
                        "ONE_PASS",
                        "LATE_CULPRIT",
                        "EVERY_CLUE_TELLS",
                        "UNNAMED_CULPRIT");
        assertThat(withoutZeros(record)).isEqualTo(Cases.json("""
                {'suspect_count': 4, 'category_count': 2, 'clue_count': 3, 'operator_count': 2, 'is_clues': 1,
                 'if_then_clues': 2, 'proof_length': 4, 'read_off_steps': 3, 'last_open_steps': 1, 'warm_up': 4,
                 'longest_chain': 4, 'openings': 1, 'bottleneck': 1, 'culprit_percent': 100, 'culprit_clues': 3}"""));
    }

    @Test
    void threePlainCluesCanBeReadInAnyOrder() {
        JsonNode stats = CURATOR.admit(matching("A", is("A"), is("B"), is("C"))).stats();

        // Nine of sixteen cells are open after the first clue, with two clues left, and four after the second.
        Map.of("openings", 3, "bottleneck", 2, "longest_chain", 2, "culprit_clues", 1, "culprit_mentions", 1)
                .forEach((name, value) ->
                        assertThat(stats.get(name).intValue()).as(name).isEqualTo(value));
    }

    @Test
    void anInnocentWhomEveryClueNamesIsADecoy() {
        String[] clues = {is("A"), ifThen("A", "B"), ifThen("A", "C")};

        assertThat(CURATOR.admit(matching("B", clues)).tags()).contains("DECOY");
        PuzzleRecord guilty = CURATOR.admit(matching("A", clues));
        assertThat(guilty.tags()).doesNotContain("DECOY", "LATE_CULPRIT", "EVERY_CLUE_TELLS", "UNNAMED_CULPRIT");
        assertThat(guilty.stats().get("culprit_percent").intValue()).isEqualTo(25);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'story': false}",
                "{'grade': 'expert', 'liar': true}",
                "{'grade': 'hard', 'size': 5, 'staged': true}",
                "{'echoes': true}"
            })
    void aDrawnCaseHasEveryStatAndIsAdmittedAsItIs(String options) {
        PuzzleRecord drawn = Cases.draw(options, 0);
        PuzzleRecord forged = drawn.identified("forged", List.of("MINE"), Json.object());
        JsonNode stats = drawn.stats();

        assertThat(CURATOR.admit(forged)).isEqualTo(drawn);
        assertThat(stats.fieldNames())
                .toIterable()
                .isEqualTo(CURATOR.vocabulary().statNames());
        assertThat(sum(stats, "_steps"))
                .isEqualTo(stats.get("proof_length").intValue())
                .isEqualTo(CURATOR.steps(drawn).size());
        int statements =
                drawn.tags().contains("LIAR") ? stats.get("suspect_count").intValue() : 0;
        assertThat(sum(stats, "_clues")
                        - stats.get("culprit_clues").intValue()
                        - stats.get("reread_clues").intValue()
                        + statements)
                .isEqualTo(drawn.puzzle().get("clues").size());
        assertThat(stats.get("longest_supposition").intValue() > 0).isEqualTo(options.contains("expert"));
        assertThat(drawn.tags().contains("STAGED")).isEqualTo(options.contains("staged"));
        assertThat(drawn.tags().contains("ECHO")).isEqualTo(options.contains("echoes"));
    }

    @Test
    void anAuthorMayLeaveASpareClue() {
        assertThat(CURATOR.admit(matching("A", is("A"), is("B"), is("C"), is("D")))
                        .stats()
                        .get("clue_count")
                        .intValue())
                .isEqualTo(4);
    }

    static Stream<Arguments> damage() {
        return Stream.of(
                damage(
                        "puzzle: has more than one",
                        json -> json.withArray("/puzzle/clues").remove(0)),
                damage("puzzle.culprit", json -> json.withObject("/puzzle").remove("culprit")),
                damage(
                        "answer is not the puzzle's",
                        json -> json.withObject("/answer").put("culprit", "Nobody")),
                damage(
                        "answer is not the puzzle's",
                        json -> json.withObject("/answer").put("grade", "easy")),
                damage(
                        "answer.solution can't be read",
                        json -> json.withObject("/answer").remove("solution")),
                damage("options.liar", json -> json.withObject("/options").put("liar", true)),
                damage("seed: the record is damaged", json -> json.remove("seed")),
                damage(
                        "layout.files[0].kind",
                        json -> json.withObject("/layout/files/0").put("kind", "scroll")),
                damage(
                        "layout.files[0]",
                        json -> json.withArray("/layout/files/0/clues").addNull()),
                damage(
                        "exactly one file",
                        json -> json.withArray("/layout/files/0/clues").add(99)),
                damage(
                        "echoes",
                        json -> json.withArray("/layout/files/0/echoes").add(99)),
                damage("story.title", json -> json.putObject("story")));
    }

    @ParameterizedTest
    @MethodSource("damage")
    void aDamagedRecordIsRefusedWithItsPlace(String message, Consumer<ObjectNode> change) {
        assertThatThrownBy(() -> CURATOR.admit(Cases.altered(Cases.draw("{}", 0), change)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStoryMustMarkTheCluesOfItsFiles() {
        assertThatThrownBy(() -> CURATOR.admit(Cases.attic())).hasMessageStartingWith("story.files[0]: ");
    }

    @Test
    void everyGradeHasOptionsThatDrawIt() {
        Drawer drawer = Roles.load(Drawer.class).of("case");

        assertThat(CURATOR.grades().stream()
                        .map(grade -> CURATOR.grade(drawer.draw(CURATOR.optionsFor(grade), "s", 0))))
                .containsExactly("easy", "medium", "hard", "expert");
        assertThatThrownBy(() -> CURATOR.optionsFor("trial")).isInstanceOf(BadInputException.class);
    }

    @Test
    void aPlayerIsAtTheFirstStepThatRightClaimsDoNotCover() {
        assertThat(stepAt()).hasValue(0);
        assertThat(stepAt(claim(0, 0))).hasValue(1);
        assertThat(stepAt(claim(0, 0), claim(1, 2))).hasValue(1);
        assertThat(stepAt(claim(0, 0), claim(1, 1))).hasValue(2);
        assertThat(stepAt(claim(0, 0), claim(1, 1), claim(2, 2))).isEmpty();
        assertThat(CURATOR.afresh(DOMINOES, 2))
                .startsWith("The first 2 of 4 steps:\n1. By clue 1")
                .hasLineCount(3);
    }

    private static OptionalInt stepAt(Mark... claims) {
        return CURATOR.stepAt(new Position(
                        CaseRecord.of(DOMINOES).puzzle(),
                        List.of("f1", "f1", "f1"),
                        Map.of(),
                        new Position.Withheld(List.of(), List.of()),
                        new Findings(List.of(claims), List.of()),
                        9,
                        claims.length)
                .toJson());
    }

    private static Mark claim(int suspect, int secret) {
        return new Mark(new Item(0, suspect), new Item(1, secret), true);
    }

    private static Arguments damage(String message, Consumer<ObjectNode> change) {
        return Arguments.of(message, change);
    }

    private static int sum(JsonNode stats, String ending) {
        return stats.propertyStream()
                .filter(stat -> stat.getKey().endsWith(ending))
                .mapToInt(stat -> stat.getValue().intValue())
                .sum();
    }

    private static JsonNode withoutZeros(PuzzleRecord record) {
        ObjectNode stats = record.stats().deepCopy();
        return stats.removeIf(value -> value.intValue() == 0);
    }

    /** Suspects A to D, each with the secret of the same letter. */
    private static PuzzleRecord matching(String culprit, String... clues) {
        return Json.bind(Cases.json("""
                {'format': 1, 'kind': 'case', 'seed': '', 'options': {}, 'tags': [],
                 'puzzle': {'categories': [{'name': 'suspect', 'items': ['A', 'B', 'C', 'D']},
                                           {'name': 'secret', 'items': ['sA', 'sB', 'sC', 'sD']}],
                            'clues': [%2$s], 'culprit': 'secret:s%1$s'},
                 'answer': {'culprit': '%1$s', 'motive': 's%1$s', 'grade': 'easy', 'solution': [
                   {'suspect': 'A', 'secret': 'sA'}, {'suspect': 'B', 'secret': 'sB'},
                   {'suspect': 'C', 'secret': 'sC'}, {'suspect': 'D', 'secret': 'sD'}]}}
                """.formatted(culprit, String.join(",", clues))), PuzzleRecord.class);
    }

    private static String is(String suspect) {
        return "{'op': 'is', 'a': 'suspect:" + suspect + "', 'b': 'secret:s" + suspect + "'}";
    }

    private static String ifThen(String first, String second) {
        return "{'op': 'ifThen', 'if': " + is(first) + ", 'then': " + is(second) + "}";
    }
}
