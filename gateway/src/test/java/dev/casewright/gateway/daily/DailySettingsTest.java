package dev.casewright.gateway.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.casewright.gateway.access.Caller;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailySettingsTest {
    private static final Caller GUEST = new Caller("[\"casewright\",\"guest-1\"]", false, null, null);

    @ParameterizedTest
    @CsvSource({"ranked, true, true", "unranked, false, true", "Refused, false, false"})
    void theSettingSpeaksOfGuestsAlone(String guests, boolean ranked, boolean admitted) {
        DailySettings settings = new DailySettings("UTC", guests, "365");

        assertThat(settings.ranks(GUEST)).isEqualTo(ranked);
        assertThat(settings.admitsToday(GUEST)).isEqualTo(admitted);
        assertThat(List.of(
                        new Caller("[\"https://id.example\",\"guest-1\"]", false, null, null),
                        Caller.playerOf("casewright", "local-service", "guest-1", null)))
                .allMatch(settings::ranks)
                .allMatch(settings::admitsToday);
        assertThat(settings.ranks(new Caller("[\"casewright\",\"editor\"]", true, null, null)))
                .isFalse();
    }

    @Test
    void aZoneIsNamedInAnyLetterCase() {
        assertThat(new DailySettings(" europe/london", "ranked", "0").days().zone())
                .hasToString("Europe/London");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Europe/Londn | ranked | 365 | CASEWRIGHT_DAILY_ZONE: no time zone "Europe/Londn"; did you mean "Europe/London"?
            UTC          | true   | 365 | CASEWRIGHT_DAILY_GUESTS: no value "true"; the choices are ranked, unranked, refused
            UTC          | ranked | -1  | CASEWRIGHT_DAILY_ARCHIVE_DAYS: must be a whole number from 0 to 3660, not "-1"
            """)
    void aBadSettingIsNamed(String zone, String guests, String archiveDays, String message) {
        assertThatThrownBy(() -> new DailySettings(zone, guests, archiveDays)).hasMessage(message);
    }
}
