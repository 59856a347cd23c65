package dev.casewright.shapes.row;

import java.util.List;
import java.util.Locale;

public enum Type {
    CIRCLE('c', 0),
    HEART('h', 0),
    TRIANGLE('t', 3),
    SQUARE('q', 4),
    PLUS('p', 4),
    STAR('s', 5);

    public static final List<Type> ALL = List.of(values());

    private final char code;
    private final int corners;

    Type(char code, int corners) {
        this.code = code;
        this.corners = corners;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Its letter in a shape's short code. */
    public char code() {
        return code;
    }

    public int corners() {
        return corners;
    }

    /** From 0 to 5. */
    @SuppressWarnings("EnumOrdinal") // The order is part of the format.
    public int number() {
        return ordinal();
    }
}
