package dev.casewright.story.narration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.story.Cases;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnotherThemeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'categories': 2",
                "'size': 5, 'categories': 5",
                "'staged': true",
                "'liar': true",
                "'echoes': true"
            })
    void aRetoldCaseIsTheOneThatTheThemeWouldHaveToldAtFirst(String options) {
        PuzzleRecord first = Cases.told("{" + options + "}", 3);
        PuzzleRecord retold = Cases.NARRATOR.rewrite(first, "title", "A Bad Night");

        for (String theme : List.of("office", "dungeon", "manor")) {
            retold = Cases.NARRATOR.retell(retold, theme);

            assertThat(retold).isEqualTo(Cases.told("{" + options + ", 'theme': '" + theme + "'}", 3));
            assertThat(retold.id()).isEqualTo(first.id());
        }
    }

    @Test
    void anUnknownThemeAndABarePuzzleAreRefused() {
        assertThatThrownBy(() -> Cases.NARRATOR.retell(Cases.told("{}", 0), "ofice"))
                .isInstanceOf(BadInputException.class)
                .hasMessage("theme: no theme \"ofice\"; did you mean \"office\"?");
        assertThatThrownBy(() -> Cases.NARRATOR.retell(Cases.drawn("{'story': false}", 0), "office"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("bare puzzle");
    }
}
