package dev.casewright.shapes.row;

import java.util.List;
import java.util.Locale;

public enum Colour {
    RED('r'),
    BLUE('b'),
    GREEN('g'),
    PURPLE('p'),
    BLACK('k'),
    YELLOW('y');

    public static final List<Colour> ALL = List.of(values());

    private final char code;

    Colour(char code) {
        this.code = code;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its letter in a shape's short code. */
    public char code() {
        return code;
    }

    /** From 0 to 5. */
    @SuppressWarnings("EnumOrdinal") // The order is part of the format.
    public int number() {
        return ordinal();
    }
}
