package dev.casewright.gateway.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Scanner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StreakTest {
    @ParameterizedTest
    @CsvSource({
        "UTC,          '',             31, false, 0, 0",
        "UTC,          31,             31, false, 1, 1",
        "UTC,          29 30,          31, false, 2, 2",
        "UTC,          29 30,          31, true,  0, 2",
        "UTC,          28 29,          31, false, 0, 2",
        "UTC,          1 2 3 30 31,    31, false, 2, 3",
        "UTC,          28 29 31,       31, false, 1, 2",
        // Samoa had no 30th.
        "Pacific/Apia, 28 29 31,       31, false, 3, 3",
        "Pacific/Apia, 28 29,          31, false, 2, 2"
    })
    void countsDaysWonInARow(ZoneId zone, String won, int today, boolean lostToday, int current, int longest) {
        List<LocalDate> days = new Scanner(won)
                .tokens()
                .map(day -> december(Integer.parseInt(day)))
                .toList();

        assertThat(Streak.of(new Days(zone), days, december(today), lostToday)).isEqualTo(new Streak(current, longest));
    }

    private static LocalDate december(int day) {
        return LocalDate.of(2011, 12, day);
    }
}
