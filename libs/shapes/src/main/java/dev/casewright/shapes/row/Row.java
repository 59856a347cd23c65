package dev.casewright.shapes.row;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Four shapes. The index is the {@link Pattern} of their colours times 1,296, plus that of their types. */
public record Row(int index) {
    public static final int LENGTH = 4;
    public static final int COUNT = Pattern.COUNT * Pattern.COUNT;

    public Row {
        Objects.checkIndex(index, COUNT);
    }

    public static Row of(Piece... pieces) {
        return of(List.of(pieces));
    }

    public static Row of(List<Piece> pieces) {
        if (pieces.size() != LENGTH) {
            throw new IllegalArgumentException("a row has 4 shapes, not " + pieces.size());
        }
        int colours = 0;
        int types = 0;
        for (Piece piece : pieces) {
            colours = colours * Pattern.VALUES + piece.colour().number();
            types = types * Pattern.VALUES + piece.type().number();
        }
        return ofPatterns(colours, types);
    }

    public static Row ofPatterns(int colours, int types) {
        return new Row(colours * Pattern.COUNT + types);
    }

    /** Reads a list of four objects such as {@code {"color": "red", "type": "circle"}}. */
    public static Row read(Field field) {
        return of(field.list(LENGTH, LENGTH).stream().map(Row::readPiece).toList());
    }

    /** Reads what {@link #words} or {@link #codes} writes, as people type it. */
    public static Row parse(String text) {
        return TypedRow.parse(text);
    }

    public int colours() {
        return index / Pattern.COUNT;
    }

    public int types() {
        return index % Pattern.COUNT;
    }

    public Colour colour(int position) {
        return Colour.ALL.get(Pattern.at(colours(), position));
    }

    public Type type(int position) {
        return Type.ALL.get(Pattern.at(types(), position));
    }

    /** Positions are from 0 to 3. */
    public Piece piece(int position) {
        return new Piece(colour(position), type(position));
    }

    public List<Piece> pieces() {
        return List.of(piece(0), piece(1), piece(2), piece(3));
    }

    public ArrayNode toJson() {
        ArrayNode json = Json.array();
        for (Piece piece : pieces()) {
            json.addObject()
                    .put("color", piece.colour().label())
                    .put("type", piece.type().label());
        }
        return json;
    }

    /** Such as "red circle, blue star, black square, red circle". */
    public String words() {
        return pieces().stream().map(Piece::words).collect(Collectors.joining(", "));
    }

    /** Such as "rc bs kq rc". */
    public String codes() {
        return pieces().stream().map(Piece::code).collect(Collectors.joining(" "));
    }

    @Override
    public String toString() {
        return words();
    }

    private static Piece readPiece(Field field) {
        field.allowOnly(List.of("color", "type"));
        return new Piece(
                field.get("color").choice("colour", Colour.ALL, Colour::label),
                field.get("type").choice("type", Type.ALL, Type::label));
    }
}
