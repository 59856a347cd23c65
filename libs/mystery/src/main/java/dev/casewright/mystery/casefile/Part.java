package dev.casewright.mystery.casefile;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a character is to the case. */
public enum Part {
    SUSPECT,
    WITNESS,
    VICTIM,
    POLICE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
