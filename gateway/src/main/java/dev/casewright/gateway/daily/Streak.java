package dev.casewright.gateway.daily;

import java.time.LocalDate;
import java.util.List;

/** Days in a row on which a player won the ranked try. */
record Streak(int current, int longest) {
    /**
     * Today breaks no streak until its try is lost.
     *
     * @param won in order of date
     */
    static Streak of(Days days, List<LocalDate> won, LocalDate today, boolean lostToday) {
        int run = 0;
        int longest = 0;
        LocalDate due = LocalDate.MIN;
        for (LocalDate day : won) {
            run = day.isAfter(due) ? 1 : run + 1;
            longest = Math.max(longest, run);
            due = days.after(day);
        }
        return new Streak(lostToday || today.isAfter(due) ? 0 : run, longest);
    }
}
