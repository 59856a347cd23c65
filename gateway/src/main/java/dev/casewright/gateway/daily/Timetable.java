package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Where a collection's puzzles go: each in turn takes the first free day whose weekday has its grade. */
record Timetable(SortedMap<LocalDate, Member> scheduled, List<Skipped> skipped) {
    /** @param day the one that it has already, if any */
    record Member(
            String id, String kind, String grade, @Nullable LocalDate day) {}

    record Skipped(String puzzle, String code, String reason) {}

    /** @param free in order of date */
    static Timetable draw(String kind, Week week, List<LocalDate> free, List<Member> members) {
        Map<String, Deque<LocalDate>> byGrade =
                free.stream().collect(Collectors.groupingBy(week::gradeOn, Collectors.toCollection(ArrayDeque::new)));
        SortedMap<LocalDate, Member> scheduled = new TreeMap<>();
        List<Skipped> skipped = new ArrayList<>();
        for (Member member : members) {
            String id = member.id();
            Deque<LocalDate> days = byGrade.get(member.grade());
            if (!member.kind().equals(kind)) {
                skipped.add(new Skipped(id, "other-kind", "Its kind is " + member.kind() + "."));
            } else if (member.day() != null) {
                skipped.add(new Skipped(id, "already-daily", "It is the daily of " + member.day() + "."));
            } else if (!week.has(member.grade())) {
                skipped.add(new Skipped(id, "no-weekday", "No weekday is " + member.grade() + "."));
            } else if (days == null || days.isEmpty()) {
                skipped.add(new Skipped(id, "no-room", "The calendar has no " + member.grade() + " day left."));
            } else {
                scheduled.put(days.removeFirst(), member);
            }
        }
        return new Timetable(scheduled, skipped);
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object();
        ArrayNode days = json.putArray("scheduled");
        scheduled.forEach(
                (day, member) -> days.addObject().put("date", day.toString()).put("puzzle", member.id()));
        return json.set("skipped", Json.tree(skipped));
    }
}
