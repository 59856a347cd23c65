package dev.casewright.wordplay.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "AA\nCAT\nQI\n",
                "qi\nCat\naa\nCAT",
                "\uFEFFaa\r\n\r\n \t\r\ncat \r\n\u00A0qi\r\n",
                "aa\rcat\rqi\r",
                "AA\r\nCAT\r\nQI\r\n\u001A",
                "AA\t(Hawaiian) lava [n -S]\nCAT a pet, or 2\nQI: life force\n",
                "\"aa\",\"lava\"\ncat;pet\n,,\nqi,\"force\"\n",
                "# My list, 2nd edition\nAA#\nCAT+ pet\nQI\u2014force\n",
                "a\naa\ncat\nqi\nincomprehensibilities\n"
            })
    void readsTheSameHoweverItWasSaved(String text) throws IOException {
        assertThat(words(text.getBytes(UTF_8))).containsExactly("AA", "CAT", "QI");
    }

    @Test
    void aDefinitionsEncodingDoesNotMatter() throws IOException {
        assertThat(words("CAFE a café\nAA lava\n".getBytes(ISO_8859_1))).containsExactly("AA", "CAFE");
    }

    @Test
    void aFaultHasItsLineAndCause() {
        refuses("aa\n\ncat's\n", "line 3: \"cat's\" has \"'\", and the tiles have only A to Z");
        refuses("aa\r\nstraße\r\n", "line 2: \"straße\" has \"ß\"");
        refuses("1 aa\n2 cat\n", "line 1: \"1\" has \"1\"");
        refuses("[\"aa\", \"cat\"]", "doesn't begin with a word");
        refuses("aa cat qi\n", "has only one word of 2 to 15 letters; put one word on each line");
        refuses("\n# nothing\n", "has no word");
        assertThatThrownBy(() -> words("aa\ncat\n".getBytes(UTF_16))).hasMessageContaining("line 1: this is not UTF-8");
    }

    @Test
    void refusesWhatIsPastALimit() {
        refuses("aa\n" + "cat ".repeat(2501), "line 2: too long; the limit is 10000 characters");
        refuses("\n".repeat(ListText.MOST_LINES + 1), "1000000 lines");
        refuses("AA\n".repeat(ListText.MOST_WORDS + 1), "500000 words");
    }

    private static void refuses(String text, String message) {
        assertThatThrownBy(() -> words(text.getBytes(UTF_8)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private static List<String> words(byte[] bytes) throws IOException {
        return GraphBuilder.build(ListText.read(new ByteArrayInputStream(bytes)))
                .words();
    }
}
