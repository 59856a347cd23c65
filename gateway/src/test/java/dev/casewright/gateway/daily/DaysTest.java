package dev.casewright.gateway.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DaysTest {
    private static final LocalDate TODAY = LocalDate.parse("2027-01-31");

    @ParameterizedTest
    @CsvSource({
        "UTC,                2027-01-31T23:59:59.999Z, 2027-01-31",
        "UTC,                2027-02-01T00:00:00Z,     2027-02-01",
        "Asia/Kathmandu,     2027-01-31T18:14:59Z,     2027-01-31",
        "Asia/Kathmandu,     2027-01-31T18:15:00Z,     2027-02-01",
        "Pacific/Kiritimati, 2027-01-31T10:30:00Z,     2027-02-01",
        "Pacific/Pago_Pago,  2027-01-31T10:30:00Z,     2027-01-30",
        "Pacific/Apia,       2011-12-30T09:59:59Z,     2011-12-29",
        "Pacific/Apia,       2011-12-30T10:00:00Z,     2011-12-31",
        // At 00:01 the clocks went back to 23:01 of the day before.
        "America/St_Johns,   2010-11-07T02:29:59Z,     2010-11-06",
        "America/St_Johns,   2010-11-07T02:30:30Z,     2010-11-07",
        "America/St_Johns,   2010-11-07T03:00:00Z,     2010-11-07"
    })
    void aDayBeginsAtItsZonesMidnight(ZoneId zone, Instant now, LocalDate day) {
        assertThat(new Days(zone).at(now)).isEqualTo(day);
    }

    @ParameterizedTest
    @CsvSource({
        "Europe/London,       2027-03-28, PT23H",
        "Europe/London,       2027-10-31, PT25H",
        "Australia/Lord_Howe, 2027-10-03, PT23H30M",
        // It had no midnight, and began at 01:00.
        "America/Sao_Paulo,   2018-11-04, PT23H",
        "Pacific/Apia,        2011-12-30, PT0S"
    })
    void aDayIsAsLongAsItsZoneMakesIt(ZoneId zone, LocalDate day, Duration length) {
        Days days = new Days(zone);

        assertThat(Duration.between(days.endOf(day.minusDays(1)), days.endOf(day)))
                .isEqualTo(length);
    }

    @Test
    void inEveryZoneTheDayTurnsExactlyWhenItIsSaidToEnd() {
        for (String zone : ZoneId.getAvailableZoneIds()) {
            Days days = new Days(ZoneId.of(zone));
            for (LocalDate day : days.between(LocalDate.parse("2011-01-01"), LocalDate.parse("2011-12-31"))) {
                assertThat(List.of(days.at(days.endOf(day).minusMillis(1)), days.at(days.endOf(day))))
                        .as(zone)
                        .isEqualTo(List.of(day, days.after(day)));
            }
        }
    }

    @Test
    void movingWestLengthensTodayAndMovingEastEndsIt() {
        Instant now = Instant.parse("2027-01-31T10:30:00Z");
        Days west = new Days(ZoneId.of("Pacific/Pago_Pago"));

        assertThat(west.today(now, TODAY)).isEqualTo(TODAY);
        assertThat(west.endOf(TODAY)).isEqualTo("2027-02-01T11:00:00Z");
        assertThat(new Days(ZoneId.of("Pacific/Kiritimati")).today(now, TODAY)).isEqualTo("2027-02-01");
    }

    @Test
    void aDayThatAZoneSkippedIsOnNoCalendar() {
        Days samoa = new Days(ZoneId.of("Pacific/Apia"));

        assertThat(samoa.between(LocalDate.parse("2011-12-29"), LocalDate.parse("2011-12-31")))
                .map(LocalDate::getDayOfMonth)
                .containsExactly(29, 31);
        assertThatThrownBy(() -> samoa.read(date("2011-12-30"), TODAY))
                .hasMessage("daily: Pacific/Apia had no 2011-12-30");
    }

    @ParameterizedTest
    @CsvSource({"today, 2027-01-31", "' Today ', 2027-01-31", "2028-02-29, 2028-02-29"})
    void readsADate(String text, LocalDate day) {
        assertThat(new Days(ZoneOffset.UTC).read(date(text), TODAY)).isEqualTo(day);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2027-02-29", "2027-1-31", "31/01/2027", "2027-01-31T00:00"})
    void refusesWhatIsNoDate(String text) {
        assertThatThrownBy(() -> new Days(ZoneOffset.UTC).read(date(text), TODAY))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("daily: expected a date such as");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0000-01-01", "1599-12-31", "9991-01-01", "+999999999-12-31"})
    void refusesAYearOutOfReach(String text) {
        assertThatThrownBy(() -> new Days(ZoneOffset.UTC).read(date(text), TODAY))
                .hasMessageStartingWith("daily: the year must be from 1600 to 9990");
    }

    private static Field date(String text) {
        return new Field("daily", TextNode.valueOf(text));
    }
}
