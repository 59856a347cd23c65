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
    NOTE,
    /** Sworn statements, as the police took them down. Only a case with a liar has one. */
    DEPOSITION;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
