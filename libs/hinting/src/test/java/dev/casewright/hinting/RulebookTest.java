package dev.casewright.hinting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.input.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulebookTest {
    private static List<Rule> rules(String text) {
        return Rulebook.parse(text).rulesFor(ClockedGame.WITH_HERRINGS);
    }

    @Test
    void notBindsTighterThanAndWhichBindsTighterThanOr() {
        assertThat(rules("when idle for 1s or not idle for 2s and idle for 3s then helpful"))
                .isEqualTo(rules("when idle for 1s or ((not idle for 2s) and idle for 3s) then helpful"))
                .isNotEqualTo(rules("when (idle for 1s or not idle for 2s) and idle for 3s then helpful"));
    }

    @Test
    void aFileReadsTheSameHoweverItWasTyped() {
        var trend = new Condition.Trending(Metric.OPEN_CELLS, Trend.INCREASING, Strategy.SLOPE, 7);

        assertThat(rules("\uFEFF# Ours\r\nSTRATEGY Slope\r\n\r\nRule Mine :\tWHEN Open_Cells IS\u00a0Improving over 7"
                        + " # why\r\nThen Misleading COOLDOWN 90S Priority 3\r\n"))
                .containsExactly(new Rule("mine", trend, true, 3, 90_000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when covrage is stable then helpful                 | 1, column 6  | did you mean "coverage"?
            when coverage is stabel then helpful                | 1, column 18 | did you mean "stable"?
            when coverage is stable~  thn helpful               | 2, column 3  | did you mean "then"?
            when coverage is stable by slop then helpful        | 1, column 28 | did you mean "slope"?
            when idle for 2m then helpfull                      | 1, column 23 | did you mean "helpful"?
            when idle for 2m then helpful cool-down 1m          | 1, column 31 | did you mean "cooldown"?
            when idle for 2 minuts then helpful                 | 1, column 17 | did you mean "minutes"?
            when coverage < 0.5 then helpful                    | 1, column 15 | never at values
            when coverage is 0.5 then helpful                   | 1, column 18 | never at values
            when (idle for 2m then helpful                      | 1, column 19 | the choices are and, or, )
            when idle for 2m~~                                  | 1, column 17 | the file ends too soon
            when idle for 1.5m then helpful                     | 1, column 15 | a whole number
            when idle for 99999999999999999999m then helpful    | 1, column 15 | a whole number
            when idle for 1h then helpful                       | 1, column 6  | abandoned
            quiet for 25 hours                                  | 1, column 11 | at most 24 hours
            window 1                                            | 1, column 8  | from 2 to 100
            window 3~window 4                                   | 2, column 1  | given twice
            when idle for 2m then helpful~window 4              | 2, column 1  | before the first rule
            rule when idle for 2m then helpful                  | 1, column 6  | needs a name
            rule a when idle for 2m then helpful~rule A         | 2, column 6  | already a rule named "A"
            when idle for 2m then helpful priority 1 priority 2 | 1, column 42 | given twice
            """)
    void aFaultNamesItsPlaceAndCause(String text, String place, String cause) {
        assertThatThrownBy(() -> Rulebook.parse(text.replace("~", "\r\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("line " + place + ": ")
                .hasMessageContaining(cause);
    }

    @Test
    void nestingAndTheNumberOfRulesAreLimited() {
        String rule = "when idle for 1s then helpful\n";

        assertThat(rules(rule.repeat(100))).hasSize(100);
        assertThat(rules("when " + "not ".repeat(16) + "idle for 1s then helpful"))
                .hasSize(1);
        assertThatThrownBy(() -> rules(rule.repeat(101))).hasMessageContainingAll("line 101", "at most 100 rules");
        assertThatThrownBy(() -> rules("when " + "(".repeat(60_000))).hasMessageContaining("at most 16 deep");
    }

    @Test
    void aFileThatCannotBeUsedIsNamed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("my.rules");
        assertThatThrownBy(() -> Rulebook.load(file.toString())).hasMessage(file + ": there is no such file");

        Files.writeString(file, " ".repeat(Rulebook.MAX_BYTES + 1));
        assertThatThrownBy(() -> Rulebook.load(file.toString())).hasMessageContaining("at most 65536 bytes");

        Files.writeString(file, "window 3", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> Rulebook.load(file.toString())).hasMessageContaining("save the file as UTF-8");
    }
}
