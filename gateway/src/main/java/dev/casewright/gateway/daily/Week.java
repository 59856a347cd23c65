package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The grade of each weekday.
 *
 * @param grades all that the kind can draw, easiest first
 * @param chosen by an editor; the other weekdays rise from the easiest on Monday to the hardest on Sunday
 */
record Week(List<String> grades, Map<DayOfWeek, String> chosen) {
    private static final List<DayOfWeek> WEEKDAYS = List.of(DayOfWeek.values());

    Week {
        grades = List.copyOf(grades);
        chosen = Map.copyOf(chosen);
    }

    /** Passes over a grade that the kind no longer has. */
    static Week stored(List<String> grades, JsonNode weekdays) {
        return new Week(
                grades,
                WEEKDAYS.stream()
                        .filter(day ->
                                grades.contains(weekdays.path(nameOf(day)).asText()))
                        .collect(Collectors.toMap(
                                day -> day, day -> weekdays.path(nameOf(day)).asText())));
    }

    /** With an editor's changes. */
    Week with(Field weekdays) {
        Map<DayOfWeek, String> changed = new HashMap<>(chosen);
        for (String name : weekdays.memberNames()) {
            DayOfWeek day =
                    new Field(weekdays.path(), TextNode.valueOf(name)).choice("weekday", WEEKDAYS, Week::nameOf);
            changed.put(day, weekdays.get(name).choice("grade", grades, grade -> grade));
        }
        return new Week(grades, changed);
    }

    String gradeOn(LocalDate day) {
        return gradeOn(day.getDayOfWeek());
    }

    boolean has(String grade) {
        return WEEKDAYS.stream().map(this::gradeOn).anyMatch(grade::equals);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object();
        WEEKDAYS.forEach(day -> json.put(nameOf(day), gradeOn(day)));
        return json;
    }

    private String gradeOn(DayOfWeek day) {
        int rising =
                day == DayOfWeek.SUNDAY ? grades.size() - 1 : WEEKDAYS.indexOf(day) * grades.size() / WEEKDAYS.size();
        return chosen.getOrDefault(day, grades.get(rising));
    }

    private static String nameOf(DayOfWeek day) {
        return day.name().toLowerCase(Locale.ROOT);
    }
}
