package dev.casewright.mystery.casefile;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** The forms that a case file takes. */
public enum FileKind {
    LETTER,
    MESSAGE,
    DIARY,
    INTERVIEW,
    REPORT,
    NOTE;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
