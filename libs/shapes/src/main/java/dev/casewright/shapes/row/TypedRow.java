package dev.casewright.shapes.row;

import dev.casewright.input.BadInputException;
import dev.casewright.input.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a row typed in words ("red circle") or short codes ("rc"). */
final class TypedRow {
    private static final int LONGEST = 200;

    private TypedRow() {}

    static Row parse(String text) {
        if (text.length() > LONGEST) {
            throw new BadInputException(
                    "", "the row is " + text.length() + " characters long; the limit is " + LONGEST);
        }
        Iterator<String> words = Arrays.stream(Names.key(text).split("[\\s\\p{P}|]+"))
                .filter(word -> !List.of("", "a", "and").contains(word))
                .iterator();
        List<Piece> pieces = new ArrayList<>();
        while (words.hasNext()) {
            pieces.add(piece("shape " + (pieces.size() + 1), words));
        }
        if (pieces.size() != Row.LENGTH) {
            throw new BadInputException(
                    "",
                    "a row has 4 shapes, not " + pieces.size()
                            + "; type them like \"red circle, blue star, black square, red heart\" or \"rc bs kq rh\"");
        }
        return Row.of(pieces);
    }

    private static Piece piece(String place, Iterator<String> words) {
        String word = words.next();
        if (word.length() == 2) {
            return new Piece(
                    coded(place, "colour", word.charAt(0), Colour.ALL, Colour::code, Colour::label),
                    coded(place, "type", word.charAt(1), Type.ALL, Type::code, Type::label));
        }
        Colour colour = named(place, "colour", word, Colour.ALL, Colour::label);
        if (!words.hasNext()) {
            throw new BadInputException(place, "expected a type, such as circle, after " + Names.quote(word));
        }
        return new Piece(colour, named(place, "type", words.next(), Type.ALL, Type::label));
    }

    private static <T> T named(String place, String what, String word, List<T> choices, Function<T, String> label) {
        List<String> labels = choices.stream().map(label).toList();
        if (!labels.contains(word)) {
            throw new BadInputException(
                    place, "no " + what + " " + Names.quote(word) + "; " + Names.advice(word, labels));
        }
        return choices.get(labels.indexOf(word));
    }

    private static <T> T coded(
            String place,
            String what,
            char letter,
            List<T> choices,
            Function<T, Character> code,
            Function<T, String> label) {
        Optional<T> found =
                choices.stream().filter(one -> code.apply(one) == letter).findFirst();
        return found.orElseThrow(() -> new BadInputException(
                place,
                "no " + what + " has the letter " + Names.quote(String.valueOf(letter)) + "; the choices are "
                        + String.join(
                                ", ",
                                choices.stream()
                                        .map(one -> code.apply(one) + " for " + label.apply(one))
                                        .toList())));
    }
}
