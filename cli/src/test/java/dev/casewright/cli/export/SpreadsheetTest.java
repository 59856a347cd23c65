package dev.casewright.cli.export;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "=1+1",
                "+1",
                "-x",
                "@SUM(A1)",
                "\t=1",
                "\r=1",
                " =1",
                "＝1",
                "007",
                "1-2",
                "1e5",
                "123456789012e45",
                "12345678901234567890",
                "#N/A",
                "(5)",
                "$5",
                "True",
                "false",
                "March 3",
                "sept2",
                "Jan 5, 2027 9:30 pm",
                "'tis"
            })
    void textThatCouldPassForSomethingElseGetsAnApostrophe(String text) {
        assertThat(Spreadsheet.asText(text)).isEqualTo("'" + text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "easy", "Élan at the Manor", "True Crime", "LIAR STAGED", "8abcd8b4e3baca524aa5546f9d3d8ee9"
            })
    void otherTextIsLeftAlone(String text) {
        assertThat(Spreadsheet.asText(text)).isEqualTo(text);
    }
}
