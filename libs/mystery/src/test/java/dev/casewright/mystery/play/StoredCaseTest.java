package dev.casewright.mystery.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Field;
import dev.casewright.kinds.Referee;
import dev.casewright.mystery.Cases;
import dev.casewright.mystery.Table;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredCaseTest {
    @ParameterizedTest
    @CsvSource({"3, false, 3", "3, true, 1", "2, false, 1"})
    void aDailyAndAPlainMatchingHaveOneAttempt(int categories, boolean daily, int attempts) {
        PuzzleRecord record = Cases.draw("{'grade': 'easy', 'categories': " + categories + "}", 0);

        assertThat(setUp(record, "{}", daily).ledger().path("attemptsLeft").asInt())
                .isEqualTo(attempts);
    }

    @Test
    void aRequestChoosesOnlyWhetherToBeGuided() {
        assertThat(setUp(Cases.attic(), "{'guided': true}", false).unrankable()).isEqualTo("a guided game");
        assertThatThrownBy(() -> setUp(Cases.attic(), "{'size': 3}", false))
                .hasMessageContaining("unknown field \"size\"");
        assertThatThrownBy(() -> setUp(Cases.draw("{'staged': true}", 0), "{'guided': true}", false))
                .hasMessageStartingWith("guided: doesn't go with a staged case");
    }

    private static Referee.Setup setUp(PuzzleRecord record, String request, boolean daily) {
        return Table.REFEREE.setUp(record, Field.root(Cases.json(request)), daily);
    }
}
