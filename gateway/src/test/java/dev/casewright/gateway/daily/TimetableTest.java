package dev.casewright.gateway.daily;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimetableTest {
    private static final LocalDate MONDAY = LocalDate.parse("2027-02-01");
    private static final Week WEEK = new Week(List.of("easy", "medium", "hard", "expert"), Map.of());

    @Test
    void aWeekRisesFromTheEasiestGradeToTheHardest() {
        assertThat(WEEK.toJson())
                .map(JsonNode::asText)
                .containsExactly("easy", "easy", "medium", "medium", "hard", "hard", "expert");
        assertThat(new Week(List.of("only"), Map.of()).toJson())
                .map(JsonNode::asText)
                .containsOnly("only");
    }

    @Test
    void anEditorChangesSomeWeekdaysInAnyLetterCase() {
        Week changed = WEEK.with(weekdays("{\"Monday\": \"HARD\"}"));

        assertThat(changed.toJson()).isEqualTo(WEEK.toJson().put("monday", "hard"));
        assertThat(Week.stored(WEEK.grades(), changed.toJson()).gradeOn(MONDAY)).isEqualTo("hard");
        assertThat(Week.stored(List.of("gentle"), changed.toJson()).gradeOn(MONDAY))
                .isEqualTo("gentle");
    }

    @Test
    void aSlipGetsTheNearestName() {
        assertThatThrownBy(() -> WEEK.with(weekdays("{\"mondy\": \"easy\"}")))
                .hasMessage("weekdays: no weekday \"mondy\"; did you mean \"monday\"?");
        assertThatThrownBy(() -> WEEK.with(weekdays("{\"monday\": \"esy\"}")))
                .hasMessage("weekdays.monday: no grade \"esy\"; did you mean \"easy\"?");
    }

    @Test
    void eachPuzzleTakesTheFirstFreeDayOfItsGrade() {
        List<LocalDate> fromTuesday =
                MONDAY.plusDays(1).datesUntil(MONDAY.plusDays(14)).toList();

        Timetable timetable = Timetable.draw(
                "case", WEEK, fromTuesday, List.of(member("a", "hard"), member("b", "easy"), member("c", "easy")));

        assertThat(timetable.toJson()).isEqualTo(Json.parse("""
                {"scheduled": [{"date": "2027-02-02", "puzzle": "b"}, {"date": "2027-02-05", "puzzle": "a"},
                               {"date": "2027-02-08", "puzzle": "c"}], "skipped": []}"""));
    }

    @Test
    void aPuzzleWithNoDayGetsItsReason() {
        Timetable timetable = Timetable.draw(
                "case",
                WEEK,
                List.of(MONDAY),
                List.of(
                        new Timetable.Member("a", "shapes", "easy", null),
                        new Timetable.Member("b", "case", "easy", MONDAY.minusDays(1)),
                        member("c", "trial"),
                        member("d", "easy"),
                        member("e", "easy"),
                        member("f", "hard")));

        assertThat(timetable.scheduled()).containsExactly(Map.entry(MONDAY, member("d", "easy")));
        assertThat(timetable.skipped())
                .map(skipped -> skipped.puzzle() + " " + skipped.code())
                .containsExactly("a other-kind", "b already-daily", "c no-weekday", "e no-room", "f no-room");
    }

    private static Timetable.Member member(String id, String grade) {
        return new Timetable.Member(id, "case", grade, null);
    }

    private static Field weekdays(String json) {
        return new Field("weekdays", Json.parse(json));
    }
}
