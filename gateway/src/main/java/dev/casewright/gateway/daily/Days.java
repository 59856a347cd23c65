package dev.casewright.gateway.daily;

import dev.casewright.input.Field;
import dev.casewright.input.Names;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;

/** When the calendar's days begin and end. A day may have 23 or 25 hours, or none where a zone crossed the date line. */
record Days(ZoneId zone) {
    /** Years have four digits and are Gregorian, so that every library on the way to the database agrees on them. */
    private static final int FIRST_YEAR = 1600;

    private static final int LAST_YEAR = 9990;

    /** The latest day to have begun. It stays so where the clocks go back across midnight. */
    LocalDate at(Instant now) {
        LocalDate shown = LocalDate.ofInstant(now, zone);
        return now.isBefore(endOf(shown)) ? shown : after(shown);
    }

    /** A day that has opened stays open, though the zone has since moved west or the clock has been put back. */
    LocalDate today(Instant now, LocalDate openedThrough) {
        LocalDate byTheClock = at(now);
        return byTheClock.isAfter(openedThrough) ? byTheClock : openedThrough;
    }

    Instant endOf(LocalDate day) {
        return day.plusDays(1).atStartOfDay(zone).toInstant();
    }

    boolean exists(LocalDate day) {
        return endOf(day.minusDays(1)).isBefore(endOf(day));
    }

    LocalDate after(LocalDate day) {
        LocalDate next = day.plusDays(1);
        return exists(next) ? next : after(next);
    }

    /** Both ends included. */
    List<LocalDate> between(LocalDate first, LocalDate last) {
        return first.datesUntil(last.plusDays(1)).filter(this::exists).toList();
    }

    /** A date as a caller writes it. */
    LocalDate read(Field date, LocalDate today) {
        String text = date.text(40).strip();
        if (text.equalsIgnoreCase("today")) {
            return today;
        }
        LocalDate day = parse(text)
                .orElseThrow(
                        () -> date.bad("expected a date such as 2027-01-31, or \"today\"; not " + Names.quote(text)));
        if (day.getYear() < FIRST_YEAR || day.getYear() > LAST_YEAR) {
            throw date.bad("the year must be from " + FIRST_YEAR + " to " + LAST_YEAR + ", not " + day.getYear());
        }
        if (!exists(day)) {
            throw date.bad(zone + " had no " + day);
        }
        return day;
    }

    private static Optional<LocalDate> parse(String text) {
        try {
            return Optional.of(LocalDate.parse(text));
        } catch (DateTimeParseException malformed) {
            return Optional.empty();
        }
    }
}
