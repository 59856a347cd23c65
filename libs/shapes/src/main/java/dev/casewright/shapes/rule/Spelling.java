package dev.casewright.shapes.rule;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Brings the ways of typing a word to one stem, so that the grammar need not know them. */
final class Spelling {
    /** Holds only the grammar's own phrases, never what someone typed. */
    private static final Map<String, List<String>> PHRASES = new ConcurrentHashMap<>();

    private Spelling() {}

    static List<String> ofPhrase(String phrase) {
        return PHRASES.computeIfAbsent(
                phrase,
                key -> Arrays.stream(phrase.split(" "))
                        .flatMap(word -> stems(word).stream())
                        .toList());
    }

    /** None for "the", and two for a contraction. */
    static List<String> stems(String typed) {
        String word = typed.toLowerCase(Locale.ROOT).replace('’', '\'');
        return switch (word) {
            case "the" -> List.of();
            case "there's" -> List.of("there", "is");
            case "isn't", "aren't" -> List.of("is", "not");
            case "don't", "doesn't" -> List.of("do", "not");
            default -> List.of(stem(word));
        };
    }

    private static String stem(String word) {
        return switch (word) {
            case "reds",
                    "blues",
                    "greens",
                    "purples",
                    "blacks",
                    "yellows",
                    "circles",
                    "hearts",
                    "triangles",
                    "squares",
                    "stars",
                    "shapes",
                    "types",
                    "colours",
                    "pairs",
                    "ends",
                    "neighbours",
                    "reads",
                    "rises",
                    "falls",
                    "shares",
                    "differs",
                    "starts",
                    "contains" -> word.substring(0, word.length() - 1);
            case "pluses", "plusses" -> "plus";
            case "color", "colors" -> "colour";
            case "neighbor", "neighbors" -> "neighbour";
            case "corner" -> "corners";
            case "backward" -> "backwards";
            case "are" -> "is";
            case "have" -> "has";
            case "does" -> "do";
            case "an" -> "a";
            case "less" -> "fewer";
            case "each" -> "every";
            case "zero" -> "0";
            case "one" -> "1";
            case "two" -> "2";
            case "three" -> "3";
            case "four" -> "4";
            case "five" -> "5";
            case "six" -> "6";
            case "1st" -> "first";
            case "2nd" -> "second";
            case "3rd" -> "third";
            case "4th" -> "fourth";
            default -> word;
        };
    }
}
