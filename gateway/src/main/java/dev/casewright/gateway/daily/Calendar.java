package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.time.LocalDate;

/** One kind's calendar at one moment. */
record Calendar(String kind, Days days, LocalDate today, Week week) {
    boolean hasOpened(LocalDate day) {
        return !day.isAfter(today);
    }

    LocalDate tomorrow() {
        return days.after(today);
    }

    LocalDate read(Field date) {
        return days.read(date, today);
    }

    /** The refusal is the same whether or not the day has a puzzle yet. */
    LocalDate readOpened(Field date) {
        LocalDate day = read(date);
        if (!hasOpened(day)) {
            throw new Problem(
                    404, "no-daily", date.path(), day + " has not opened; today is " + today + " in " + days.zone());
        }
        return day;
    }

    /** The members that players and editors are both shown. */
    ObjectNode summary() {
        return Json.object()
                .put("kind", kind)
                .put("zone", days.zone().getId())
                .put("nextOpensAt", days.endOf(today).toString());
    }
}
