package dev.casewright.gateway.daily;

import java.util.Locale;

/** What a guest gets of today's daily. Anyone can have as many guests as they like. */
enum Guests {
    RANKED,
    UNRANKED,
    REFUSED;

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
