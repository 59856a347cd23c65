package dev.casewright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Json;
import org.junit.jupiter.api.Test;

class GenerateCaseTest {
    @Test
    void printsACaseWithoutItsAnswerAndSaysHowToSeeIt() {
        Run first = Run.of("generate case");
        assertThat(first.status()).isZero();
        String advice = first.err().substring(first.err().indexOf("--seed")).strip();
        assertThat(advice).matches("--seed \\w+ --show answer");

        Run answer = Run.of("generate case " + advice);
        JsonNode record = Run.of("generate case " + advice.replace("--show answer", "--json"))
                .records()
                .get(0);
        String motive = record.at("/answer/motive").asText();
        assertThat(unwrapped(answer.out())).contains(motive);
        assertThat(unwrapped(first.out()))
                .contains(unwrapped(record.at("/story/question").asText()))
                .doesNotContain(motive);
    }

    @Test
    void aSeedFixesEveryByteAndACountOnlyAddsRecords() {
        Run three = Run.of("generate case --json --seed café --count 3");
        assertThat(three.out())
                .startsWith(Run.of("generate case --json --seed café").out());
        assertThat(three.err()).isEmpty();
        assertThat(three.records())
                .extracting(record -> record.get("id"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(three.records())
                .allSatisfy(record -> assertThat(record.get("seed").asText()).isEqualTo("café"));
    }

    @Test
    void everyOptionReachesTheRecord() {
        JsonNode record = Run.of(
                        "generate case --json --seed s --size 5 --categories 4 --grade Easy --files 3 --witnesses 1"
                                + " --attrs register,bearing --prefer either,not --no-direct --liar")
                .records()
                .get(0);
        assertThat(record.get("options")).isEqualTo(Json.parse("""
                {"size": 5, "categories": 4, "grade": "easy", "attrs": ["register", "bearing"], "prefer": ["either", "not"],
                 "noDirect": true, "story": true, "liar": true, "files": 3, "witnesses": 1}"""));
        assertThat(record.at("/story/files")).hasSize(3);
        assertThat(record.at("/answer/solution")).hasSize(5);
    }

    @Test
    void withNoStoryItPrintsTheBarePuzzleAndItsAnswer() {
        JsonNode record =
                Run.of("generate case --no-story --seed s --json").records().get(0);
        assertThat(record.fieldNames())
                .toIterable()
                .contains("puzzle", "answer")
                .doesNotContain("story", "layout");
        assertThat(Run.of("generate case --no-story --seed s").out())
                .contains("Culprit: " + record.at("/answer/culprit").asText());
    }

    @Test
    void solveAgreesWithEveryRecord() {
        Run generated = Run.of("generate case --json --seed s --count 5 --grade expert");
        Run solved = Run.withInput(generated.out(), "solve", "-", "--json");
        assertThat(solved.status()).isZero();
        assertThat(solved.records())
                .extracting(result -> result.get("solution"))
                .isEqualTo(generated.records().stream()
                        .map(record -> record.at("/answer/solution"))
                        .toList());
        assertThat(solved.records())
                .extracting(result -> result.get("grade").asText())
                .containsOnly("expert");
    }

    private static String unwrapped(String text) {
        return text.replaceAll("\\s+", " ");
    }
}
