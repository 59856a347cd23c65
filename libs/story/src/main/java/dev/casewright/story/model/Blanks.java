package dev.casewright.story.model;

import dev.casewright.story.text.Prose;
import java.util.regex.Pattern;

/** Undoes the filling of a theme's line. */
final class Blanks {
    private Blanks() {}

    /** The text with a marker wherever the value stands as whole words. */
    static String restore(String text, String value, String marker) {
        String either = Pattern.quote(value) + "|" + Pattern.quote(Prose.capital(value));
        return text.replaceAll("(?<![\\p{L}\\p{N}])(?:" + either + ")(?![\\p{L}\\p{N}])", "{" + marker + "}");
    }
}
