package dev.casewright.kinds.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LineationTest {
    @Test
    void laterLinesHangBesideTheLabelAndEmptyOnesStayEmpty() {
        String full = "word ".repeat(15).strip();

        assertThat(Lineation.hang("[1] ", full + " more\n\nlast").lines())
                .containsExactly("[1] " + full, "    more", "", "    last");
    }

    @Test
    void aWordLongerThanALineIsCutAndItsRuleIsOneLine() {
        assertThat(Lineation.underlined("x".repeat(81), '-').lines())
                .containsExactly("x".repeat(80), "x", "-".repeat(80));
    }

    @Test
    void aLongLabelStillLeavesRoomForWords() {
        assertThat(Lineation.hang("-".repeat(90), "a few words")).endsWith("-a few words");
    }
}
