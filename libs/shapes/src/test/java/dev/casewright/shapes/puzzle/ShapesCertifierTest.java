package dev.casewright.shapes.puzzle;

import static dev.casewright.shapes.puzzle.Puzzles.authored;
import static dev.casewright.shapes.puzzle.Puzzles.changed;
import static dev.casewright.shapes.puzzle.Puzzles.typed;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ShapesCertifierTest {
    private final PuzzleRecord fair = Puzzles.draw("{'rule': 's14', 'grade': 'medium'}", 0);

    @Test
    void aFairDraftPassesAfterATripThroughJson() {
        assertThat(objection(json -> {})).isEmpty();
    }

    @Test
    void theExamplesMustLeaveOneRuleAndNoneToSpare() {
        assertThat(objection(json -> examples(json).remove(0))).contains("more than one rule fits the examples");
        assertThat(objection(json -> examples(json).add(first(json).deepCopy().put("fits", false))))
                .contains("no rule fits the examples");
        assertThat(objection(json -> examples(json).add(first(json).deepCopy())))
                .contains("an example could be left out");
    }

    @Test
    void theExamplesMustShowEachSort() {
        assertThat(objectionTo(typed("s13", "+ys ph pp gh", "+yq yq kq pt", "+gs gq ys rt", "+rt rp bc bc")))
                .contains("it needs an example that fits and one that doesn't");
        // The one row that fits has no red.
        assertThat(objectionTo(typed("s25", "+ps yp pt gh", "-gq gs rt gq", "-rs rc rt kp", "-ph yt rt yq")))
                .contains("the examples that fit are too much alike");
    }

    @Test
    void nothingThatTheDraftSaysOfItselfIsTrusted() {
        assertThat(objection(json -> json.withObject("answer").put("rule", "s1")))
                .contains("the recorded rule is not the one that fits the examples");
        assertThat(objection(json -> json.withObject("answer").put("grade", "easy")))
                .contains("answer.grade is not what the examples give");
        assertThat(objection(json -> json.withObject("answer").remove("text"))).contains("its answer is not whole");
        assertThat(objection(json -> json.withObject("options").put("grade", "hard")))
                .contains("it is not of the grade that was asked for");
        assertThat(objection(json -> json.withObject("options").put("rule", "s17")))
                .contains("it is not of the rule that was asked for");
        assertThat(objection(json -> json.put("id", "0"))).contains("its id is not that of its logic");
        assertThat(objection(json -> json.withArray("tags").add("RARE")))
                .contains("its tags or stats are not what the examples give");
        assertThat(objection(json -> json.withObject("stats").put("decoys", 99)))
                .contains("its tags or stats are not what the examples give");
    }

    @Test
    void whatCannotBeReadIsNamedOnlyByItsPlace() {
        assertThat(objection(json -> first(json).remove("fits"))).contains("puzzle.examples[0].fits can't be read");
        assertThat(objection(json -> json.withObject("answer").put("rule", "s140")))
                .contains("answer.rule can't be read");
        assertThat(objection(json -> json.withObject("options").put("rules", "a: the colours read the same backwards")))
                .contains("options.rules, line 1 can't be read");
    }

    private Optional<String> objection(Consumer<ObjectNode> change) {
        return new ShapesCertifier().objection(changed(fair, change));
    }

    private static Optional<String> objectionTo(ShapesRecord puzzle) {
        return new ShapesCertifier().objection(authored(puzzle));
    }

    private static ArrayNode examples(ObjectNode record) {
        return record.withArray("/puzzle/examples");
    }

    private static ObjectNode first(ObjectNode record) {
        return (ObjectNode) examples(record).get(0);
    }
}
