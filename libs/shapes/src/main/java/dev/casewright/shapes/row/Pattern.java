package dev.casewright.shapes.row;

/** A row's four colours, or its four types, as a number of four digits in base 6. The first shape's digit leads. */
public final class Pattern {
    public static final int VALUES = 6;
    public static final int COUNT = 1296;

    private Pattern() {}

    /** The number of the colour or type at a position from 0 to 3. */
    public static int at(int pattern, int position) {
        return switch (position) {
            case 0 -> pattern / 216;
            case 1 -> pattern / 36 % VALUES;
            case 2 -> pattern / 6 % VALUES;
            case 3 -> pattern % VALUES;
            default -> throw new IndexOutOfBoundsException(position);
        };
    }
}
