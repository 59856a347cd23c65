package dev.casewright.shapes.row;

/** One shape of a row. */
public record Piece(Colour colour, Type type) {

    /** Such as "red circle". */
    public String words() {
        return colour.label() + " " + type.label();
    }

    /** Such as "rc". */
    public String code() {
        return "" + colour.code() + type.code();
    }
}
