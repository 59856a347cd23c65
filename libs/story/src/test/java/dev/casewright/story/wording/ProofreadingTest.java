package dev.casewright.story.wording;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.story.Cases;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofreadingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'categories': 2",
                "'size': 5, 'categories': 4, 'theme': 'dungeon'",
                "'staged': true, 'theme': 'office'",
                "'liar': true",
                "'echoes': true"
            })
    void aStoryPassesAsToldAndFailsOnceAnyClueHasAnothersSentence(String options) {
        PuzzleRecord told = Cases.told("{" + options + "}", 3);
        assertThatCode(() -> Cases.NARRATOR.proofread(told)).doesNotThrowAnyException();

        List<JsonNode> spans = Json.tree(told).at("/story/files").findParents("start");
        for (int i = 0; i < spans.size(); i++) {
            String id = spans.get(i).path("id").asText();
            PuzzleRecord edited = withAnothersSentence(told, i);

            assertThatThrownBy(() -> Cases.NARRATOR.proofread(edited))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("story.files: the words marked " + id + " don't say");
        }
    }

    private static PuzzleRecord withAnothersSentence(PuzzleRecord told, int index) {
        JsonNode record = Json.tree(told).deepCopy();
        JsonNode files = record.at("/story/files");
        List<JsonNode> spans = files.findParents("start");
        ObjectNode span = (ObjectNode) spans.get(index);
        JsonNode other = spans.stream()
                .filter(each -> !each.path("id").equals(span.path("id")))
                .findFirst()
                .orElseThrow();
        String sentence = fileOf(files, other)
                .path("text")
                .asText()
                .substring(other.path("start").asInt(), other.path("end").asInt());
        ObjectNode file = fileOf(files, span);
        String text = file.path("text").asText();
        file.put("text", text + sentence);
        span.put("start", text.length()).put("end", text.length() + sentence.length());
        return Json.bind(record, PuzzleRecord.class);
    }

    private static ObjectNode fileOf(JsonNode files, JsonNode span) {
        return (ObjectNode) files.valueStream()
                .filter(file -> file.path("clues").valueStream().anyMatch(span::equals))
                .findFirst()
                .orElseThrow();
    }
}
