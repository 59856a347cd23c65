package dev.casewright.story.model;

import java.util.List;

/** Text split at its empty lines. */
final class Paragraphs {
    static final String BREAK = "\n\n";

    private Paragraphs() {}

    static List<String> of(String text) {
        return List.of(text.split(BREAK, -1));
    }

    static String join(List<String> paragraphs) {
        return String.join(BREAK, paragraphs);
    }
}
