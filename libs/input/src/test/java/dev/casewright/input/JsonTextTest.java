package dev.casewright.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a": 1 "b": 2}   | line 1, column 9  | a comma or a closing bracket is missing
            {"a" 1}           | line 1, column 6  | a colon is missing after the key
            {"a": 1,}         | line 1, column 9  | a comma is left over
            {"a": [1,]}       | line 1, column 10 | a comma is left over
            {a: 1}            | line 1, column 2  | expected a key in double quotes
            {'a': 1}          | line 1, column 2  | straight double quotes
            {“a”: 1}          | line 1, column 2  | straight double quotes
            {"a": Ames}       | line 1            | "Ames" is not a value
            {"a": NaN}        | line 1            | "NaN" is not a number
            {"a": 007}        | line 1            | a number is not written as JSON writes them
            {"a": "c:\\dir"}  | line 1            | a backslash starts an escape
            {"a": [1}         | line 1, column 9  | "}" has no opening bracket
            {"a": [1          | line 1, column 9  | it ends too soon
            {"a": "b          | line 1, column 9  | it ends too soon
            {"a": 1} // done  | line 1, column 10 | JSON has no comments
            {"a": 1} {}       | line 1, column 10 | more follows the end
            {"a": 1, "a": 2}  | line 1            | the key "a" appears twice
            {"a": @}          | line 1, column 7  | "@" can't stand here
            """)
    void namesThePlaceAndTheCauseInPlainWords(String text, String place, String cause) {
        assertThatThrownBy(() -> JsonText.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(place)
                .hasMessageContaining(cause)
                .message()
                .doesNotContain("jackson", "Feature", "Source:", "code ");
    }

    @Test
    void namesACodeFence() {
        assertThatThrownBy(() -> JsonText.parse("```json\n{}\n```")).hasMessageContaining("Markdown code fence");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> JsonText.parse("[".repeat(100_000))).hasMessageContaining("the limit is 64 levels");
    }

    @Test
    void namesTheEncodingOfAUtf16File() {
        String misread = new String("{\"a\": 1}".getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_8);
        assertThatThrownBy(() -> JsonText.parse(misread)).hasMessageContaining("save the file as UTF-8");
    }

    @Test
    void skipsAByteOrderMarkAndRefusesAnEmptyText() {
        assertThat(JsonText.parse("\uFEFF{\"a\": 1}").get("a").intValue()).isEqualTo(1);
        assertThatThrownBy(() -> JsonText.parse(" \n")).hasMessage("empty; expected a JSON object");
    }
}
