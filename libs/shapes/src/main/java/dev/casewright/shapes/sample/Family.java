package dev.casewright.shapes.sample;

import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The 19 distributions, each with the form of its name in a mix. */
enum Family {
    UNIFORM("uniform"),
    ONE_COLOUR("one colour"),
    ONE_TYPE("one type"),
    ALL_COLOURS_DIFFERENT("all colours different"),
    ALL_TYPES_DIFFERENT("all types different"),
    EXACTLY_COLOURS("exactly ([1-4]) colours"),
    EXACTLY_TYPES("exactly ([1-4]) types"),
    ENDS_MATCH("ends match in (colour|type|corners)"),
    SHAPE_AT("(\\w+) (\\w+) at ([1-4])"),
    COLOUR_PATTERN("colour pattern ([a-d]{4})"),
    TYPE_PATTERN("type pattern ([a-d]{4})"),
    AT_LEAST("at least ([1-4]) (\\w+)"),
    EXACTLY("exactly ([0-4]) (\\w+)"),
    RISING_CORNERS("rising corners"),
    NON_FALLING_CORNERS("non-falling corners"),
    MIRRORED_COLOURS("mirrored colours"),
    MIRRORED_TYPES("mirrored types"),
    NO_NEIGHBOURS_OF_ONE_COLOUR("no neighbours of one colour"),
    NO_NEIGHBOURS_OF_ONE_TYPE("no neighbours of one type");

    private static final int LAST = Row.LENGTH - 1;

    private final String form;

    Family(String form) {
        this.form = form;
    }

    static Distribution parse(String name) {
        for (Family family : values()) {
            Matcher words = Pattern.compile(family.form).matcher(name);
            if (words.matches()) {
                return family.with(words);
            }
        }
        throw new IllegalArgumentException("no distribution is called " + name);
    }

    private Distribution with(MatchResult words) {
        return switch (this) {
            case UNIFORM -> onColours(words, all -> true);
            case ONE_COLOUR -> onColours(words, different(1));
            case ONE_TYPE -> onTypes(words, different(1));
            case ALL_COLOURS_DIFFERENT -> onColours(words, different(Row.LENGTH));
            case ALL_TYPES_DIFFERENT -> onTypes(words, different(Row.LENGTH));
            case EXACTLY_COLOURS -> onColours(words, different(number(words)));
            case EXACTLY_TYPES -> onTypes(words, different(number(words)));
            case ENDS_MATCH -> endsMatch(words);
            case SHAPE_AT -> shapeAt(words);
            case COLOUR_PATTERN -> onColours(words, pattern(words.group(1)));
            case TYPE_PATTERN -> onTypes(words, pattern(words.group(1)));
            case AT_LEAST -> counting(words, count -> count >= number(words));
            case EXACTLY -> counting(words, count -> count == number(words));
            case RISING_CORNERS -> onTypes(words, neighbours((a, b) -> a.corners() < b.corners()));
            case NON_FALLING_CORNERS -> onTypes(words, neighbours((a, b) -> a.corners() <= b.corners()));
            case MIRRORED_COLOURS -> onColours(words, Family::isMirrored);
            case MIRRORED_TYPES -> onTypes(words, Family::isMirrored);
            case NO_NEIGHBOURS_OF_ONE_COLOUR -> onColours(words, neighbours((a, b) -> a != b));
            case NO_NEIGHBOURS_OF_ONE_TYPE -> onTypes(words, neighbours((a, b) -> a != b));
        };
    }

    private Distribution endsMatch(MatchResult words) {
        return switch (words.group(1)) {
            case "colour" -> onColours(words, all -> all.get(0) == all.get(LAST));
            case "type" -> onTypes(words, all -> all.get(0) == all.get(LAST));
            default ->
                onTypes(words, all -> all.get(0).corners() == all.get(LAST).corners());
        };
    }

    private Distribution shapeAt(MatchResult words) {
        Colour colour = Colour.valueOf(upper(words.group(1)));
        Type type = Type.valueOf(upper(words.group(2)));
        int place = Integer.parseInt(words.group(3)) - 1;
        return new Distribution(this, words.group(), all -> all.get(place) == colour, all -> all.get(place) == type);
    }

    private Distribution counting(MatchResult words, IntPredicate wanted) {
        String value = upper(words.group(2));
        return Stream.of(Colour.values()).anyMatch(colour -> colour.name().equals(value))
                ? onColours(words, count(Colour.valueOf(value), wanted))
                : onTypes(words, count(Type.valueOf(value), wanted));
    }

    private Distribution onColours(MatchResult words, Predicate<List<Colour>> test) {
        return new Distribution(this, words.group(), test, all -> true);
    }

    private Distribution onTypes(MatchResult words, Predicate<List<Type>> test) {
        return new Distribution(this, words.group(), all -> true, test);
    }

    private static <T> Predicate<List<T>> count(T value, IntPredicate wanted) {
        return all -> wanted.test(Collections.frequency(all, value));
    }

    private static <T> Predicate<List<T>> different(int count) {
        return all -> all.stream().distinct().count() == count;
    }

    /** Two places are alike just when their letters are. */
    private static <T> Predicate<List<T>> pattern(String letters) {
        return all -> IntStream.range(0, Row.LENGTH)
                .allMatch(i -> all.indexOf(all.get(i)) == letters.indexOf(letters.charAt(i)));
    }

    private static <T> Predicate<List<T>> neighbours(BiPredicate<T, T> test) {
        return all -> IntStream.range(0, LAST).allMatch(i -> test.test(all.get(i), all.get(i + 1)));
    }

    private static boolean isMirrored(List<?> all) {
        return all.get(0).equals(all.get(LAST)) && all.get(1).equals(all.get(LAST - 1));
    }

    private static int number(MatchResult words) {
        return Integer.parseInt(words.group(1));
    }

    private static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
