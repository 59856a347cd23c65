package dev.casewright.mystery.board;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a link says of its two ends: that they are in one row, or that they are not. */
public enum Claim {
    IS,
    NOT;

    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
