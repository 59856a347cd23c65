package dev.casewright.story.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A list such as {@code (one); (two)}, which keeps any nesting of clues plain.
 *
 * @param end the position in the text just past the last bracket
 */
record Brackets(List<String> contents, int end) {
    private static final String BETWEEN = "; ";

    /** Whether the slot takes such a list. */
    static boolean fill(String slot) {
        return List.of(Facts.IF, Facts.THEN, Facts.PARTS, Facts.ITEMS).contains(slot);
    }

    static String around(List<String> contents) {
        return contents.stream().map(content -> "(" + content + ")").collect(Collectors.joining(BETWEEN));
    }

    /** The list that starts at this position, which has no contents if none does. */
    static Brackets at(String text, int start) {
        List<String> contents = new ArrayList<>();
        int end = start;
        String opening = "(";
        while (text.startsWith(opening, end)) {
            int from = end + opening.length();
            int to = from;
            for (int depth = 1; depth > 0; to++) {
                if (to == text.length()) {
                    return new Brackets(List.of(), start);
                }
                depth += text.charAt(to) == '(' ? 1 : text.charAt(to) == ')' ? -1 : 0;
            }
            contents.add(text.substring(from, to - 1));
            end = to;
            opening = BETWEEN + "(";
        }
        return new Brackets(contents, end);
    }
}
