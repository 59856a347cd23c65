package dev.casewright.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"no", "on", "True", "8:00", "1.50", "007", "0x1F", "1e3", "-0", "2027-01-31", "null", "~"})
    void aNameStaysAsItWasTyped(String name) {
        assertThat(YamlText.parse("- " + name + "\n- [" + name + "]").toString())
                .isEqualTo("[\"%s\",[\"%s\"]]", name, name);
    }

    @Test
    void readsNumbersAndAliases() {
        assertThat(YamlText.parse("\uFEFFa: &x [-7, true, '7']\nb: *x\nc:\n---\n"))
                .isEqualTo(Json.parse("{\"a\": [-7, true, \"7\"], \"b\": [-7, true, \"7\"], \"c\": null}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a: 1/a: 2        | line 2, column 1 | appears twice
            a: 1/b:\u00A02    | line 2           | no-break space
            a: 1/b: x\u0007y  | line 2           | control character
            a: b: c          | line 1, column 5 | a colon and a space
            a: [1, 2/b: 3    | line 2, column 2 | opens on line 1
            a: "x/b: 3       | line 1, column 4 | closing quote
            a: 1/b/c: 3      | line 2, column 1 | missing after the key
            a: &x [*x]       | line 1, column 8 | anchor "x"
            a: !x y          | line 1, column 4 | tags
            <<: {a: 1}       | line 1, column 1 | merging
            a: 1/---/a: 2    | line 2, column 1 | second document
            """)
    void namesThePlaceAndTheCause(String text, String place, String cause) {
        assertThatThrownBy(() -> YamlText.parse(text.replace('/', '\n')))
                .hasMessageStartingWith(place + ":")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesWhatIsPastALimit() {
        StringBuilder doubling = new StringBuilder("- &a0 x\n");
        for (int i = 0; i < 40; i++) {
            doubling.append("- &a%d [*a%d, *a%d]\n".formatted(i + 1, i, i));
        }
        assertThatThrownBy(() -> YamlText.parse(doubling.toString()))
                .hasMessageContaining("aliases stand for too much");
        assertThatThrownBy(() -> YamlText.parse("[".repeat(5_000))).hasMessageContaining("nested too deep");
        assertThatThrownBy(() -> YamlText.parse("x".repeat(YamlText.MAX_LENGTH + 1)))
                .hasMessageContaining("too long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aDamagedDocumentStopsNoOther(String end) throws IOException {
        String text = "\uFEFF# note\n---\nn: 1\n---\n\tn: 2\n---\nm: 0\n\nn: x\n...\n%YAML 1.2\n---\nn: 4\n---\n";
        assertThat(DocumentsTest.read(text.replace("\n", end)))
                .containsExactly(
                        "1",
                        "line 5, column 1: malformed YAML: a tab is here; use spaces",
                        "line 9, n: expected a whole number, not \"x\"",
                        "4");
    }
}
