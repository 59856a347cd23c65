package dev.casewright.catalog;

import static dev.casewright.catalog.SampleLines.text;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordsTest {
    private final List<Records.Line> lines = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void marksBlankLinesAndAnyLineEndReadTheSameHoweverTheBytesArrive(String end) throws IOException {
        byte[] file = String.join(end, "\uFEFF" + text("a"), "", " \t", text("b") + " ", "\uFEFF" + text("c"))
                .getBytes(UTF_8);
        for (int most : new int[] {1, 2, 33, file.length}) {
            lines.clear();
            read(new ByteArrayInputStream(file) {
                @Override
                public synchronized int read(byte[] into, int from, int length) {
                    return super.read(into, from, Math.min(most, length));
                }
            });

            assertThat(lines).extracting(Records.Line::text).containsExactly(text("a"), text("b"), text("c"));
            assertThat(lines).extracting(Records.Line::number).containsExactly(1L, 4L, 5L);
            assertThat(damage).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1.50e0}       | 1.5                 | line 2, column 109: malformed JSON: it ends too soon
            "format":1    | "format":2          | line 2, format: is 2, from a later Casewright
            "id":"b"      | "id":" "            | line 2, id: is blank
            "id":"b"      | "id":"b","id":"c"   | line 2, column 26: malformed JSON: the key "id" appears twice
            "tags":[]     | "tags":"EASY"       | line 2, tags: expected a list
            {"n":1}       | {"n":"1"}           | line 2, stats.n: expected a number
            "answer":{},  | ``                  | line 2, answer: missing
            "format":1,"id":"b", | ``           | line 2: this is not a puzzle's record
            """)
    void aDamagedLineIsNamedAndTheRestIsRead(String part, String replacement, String message) throws IOException {
        read((text("a") + "\n" + text("b").replace(part, replacement) + "\n" + text("c")).getBytes(UTF_8));

        assertThat(lines).extracting(line -> line.record().id()).containsExactly("a", "c");
        assertThat(damage).singleElement().asString().startsWith(message);
    }

    @Test
    void aKindsOwnMembersStayAtTheTopLevelHoweverTheRecordTravels() {
        String own = "\"turn\":7,\"mine\":{\"a\":[1]},\"cgp\":\"15/15\"}";
        PuzzleRecord read = Records.of(Field.root(Json.parse(text("a").replace("\"mine\": 1.50e0}", own))));
        String written = Json.text(read.told(read.puzzle(), Json.object(), read.answer())
                .identified("b", List.of(), read.stats())
                .withOptions(Json.object())
                .withTelling(Json.object()));
        PuzzleRecord bound = Json.bind(Json.parse(written), PuzzleRecord.class);

        assertThat(written)
                .startsWith("{\"format\":1,\"id\":\"b\"")
                .endsWith("\"telling\":{},\"cgp\":\"15/15\",\"mine\":{\"a\":[1]},\"turn\":7}");
        assertThat(Json.text(bound)).isEqualTo(written);
        assertThat(bound.own()).isEqualTo(read.own()).containsOnlyKeys("turn", "mine", "cgp");
        assertThat(bound.member("turn").intValue()).isEqualTo(7);
        assertThat(bound.member("gcg").isMissingNode()).isTrue();
    }

    @Test
    void aRecordWithOnlyCommonMembersGainsNone() {
        PuzzleRecord plain = Records.of(Field.root(Json.parse(text("a").replace(", \"mine\": 1.50e0", ""))));

        assertThat(Json.text(plain)).endsWith("\"answer\":{}}");
        assertThat(Json.bind(Json.tree(plain), PuzzleRecord.class)).isEqualTo(plain);
    }

    @Test
    void anotherEncodingIsNamedAsTheCause() throws IOException {
        read(text("a").getBytes(ISO_8859_1));

        assertThat(damage).containsExactly("line 1: this is not UTF-8 text; save the file as UTF-8");
    }

    @Test
    void aLineMayReachTheLimitAndNotPassIt() throws IOException {
        String full = " ".repeat(Records.MAX_LINE - text("a").getBytes(UTF_8).length) + text("a");

        read(String.join("\n", full, " " + full, full.repeat(3), text("b")).getBytes(UTF_8));

        assertThat(lines).extracting(Records.Line::number).containsExactly(1L, 4L);
        assertThat(damage).hasSize(2).allMatch(message -> message.contains("too long"));
    }

    private void read(byte[] file) throws IOException {
        read(new ByteArrayInputStream(file));
    }

    private void read(InputStream in) throws IOException {
        Records.read(in, lines::add, found -> damage.add(found.message()));
    }
}
