package dev.casewright.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesHoweverTheyEnd(String end) throws IOException {
        assertThat(read("\uFEFF{\"n\":1}\n\n  \n\uFEFF{\"n\":2}\n{\"n\":\"x\"}".replace("\n", end)))
                .containsExactly("1", "2", "line 5, n: expected a whole number, not \"x\"");
        assertThat(read("\n{\n\"m\": [1,\n2],\n\"n\": true\n}\n".replace("\n", end)))
                .containsExactly("line 5, n: expected a whole number, not true");
    }

    @Test
    void readsOneOrSeveralValuesSpreadOverLines() throws IOException {
        assertThat(read("{\n  \"n\": 1\n}\n")).containsExactly("1");
        assertThat(read("{\n  \"n\": 1\n}\n{\n  \"n\": 2\n}")).containsExactly("1", "2");
        assertThat(read("{\"inner\":\n{\"n\": 1}\n, \"n\": 2}")).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"n\": 1", "{\"n\":", "{\"n\": [", "{\"n", "{", "nonsense", "{\"n\": 1}}", "{\"n\": 1} x"})
    void aDamagedLineStopsNoOther(String damaged) throws IOException {
        List<String> results = read(damaged + "\n{\"n\": 2}\n" + damaged + "\n{\"n\": 4}\n");
        assertThat(results).hasSize(4);
        assertThat(results.get(0)).startsWith("line 1, column ");
        assertThat(results.get(2)).startsWith("line 3, column ");
        assertThat(List.of(results.get(1), results.get(3))).containsExactly("2", "4");
    }

    @Test
    void aDamagedValueSpreadOverLinesIsOneFault() throws IOException {
        assertThat(read("{\"parts\": [\n{\"m\": 1}\n{\"m\": 2}\n],\n\"n\": 1}"))
                .containsExactly("line 3, column 1: malformed JSON: a comma or a closing bracket is missing");
    }

    @Test
    void aMissingMemberIsPlacedAtItsParent() throws IOException {
        Document document = open("{\"list\": [\n{\"n\": 1},\n{\"m\": 2}\n]}").next();
        assertThatThrownBy(() -> document.read(
                        root -> root.get("list").list(2, 2).get(1).get("n").integer(0, 9)))
                .hasMessage("line 3, list[1].n: missing; expected a whole number");
    }

    @Test
    void refusesWhatIsPastTheLimitAndGoesOn() throws IOException {
        String padding = " ".repeat(Documents.MAX_LENGTH - 7);
        assertThat(read("{\"n\":1}" + padding + " \r\n{\"n\":2}" + padding + "\n{\"n\":[]}"))
                .containsExactly(
                        "line 1: too long; the limit for a line is 4000000 characters",
                        "2",
                        "line 3, n: expected a whole number, not a list");
        assertThat(read("{\n\"n\":1\n" + padding + "}"))
                .containsExactly("line 1: too long; the limit for a file that is not JSON Lines is 4000000 characters");
    }

    @Test
    void streamsALongFileWhoseFirstLineIsDamaged() throws IOException {
        String line = "{\"n\": 7" + " ".repeat(1_000) + "}\n";
        List<String> results = read("{\"n\":\n" + line.repeat(5_000));
        assertThat(results).hasSize(5_001);
        assertThat(results.subList(1, 5_001)).containsOnly("7");
    }

    private static Documents open(String text) {
        return new Documents(
                new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                Syntax.EITHER,
                entry -> entry.has("n"));
    }

    static List<String> read(String text) throws IOException {
        Documents documents = open(text);
        List<String> results = new ArrayList<>();
        for (Document document = documents.next(); document != null; document = documents.next()) {
            try {
                results.add(document.read(root -> String.valueOf(root.get("n").integer(0, 9))));
            } catch (BadInputException e) {
                results.add(e.getMessage());
            }
        }
        return results;
    }
}
