package dev.casewright.story.text;

import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringSubstitutor;

/** Small jobs of English. */
public final class Prose {
    private static final List<String> NUMBERS = List.of(
            "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private Prose() {}

    /** Replaces each {@code {name}} that has a value. */
    public static String fill(String template, Map<String, String> values) {
        return new StringSubstitutor(values, "{", "}")
                .setDisableSubstitutionInValues(true)
                .replace(template);
    }

    /** With a capital letter and a full stop. */
    public static String sentence(String clause) {
        return capital(clause) + ".";
    }

    public static String capital(String text) {
        return StringUtils.capitalize(text);
    }

    public static String number(int number) {
        return number < NUMBERS.size() ? NUMBERS.get(number) : Integer.toString(number);
    }

    /** Such as "a, b and c". */
    public static String series(List<String> parts) {
        int last = parts.size() - 1;
        return last < 1
                ? String.join("", parts)
                : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}
