package dev.casewright.story.model;

import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.Lexicon;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A plot in its parts.
 *
 * @param text the slot's own words, with the marker
 * @param mark the engine's sentence on whose item marks the killer
 * @param rules the engine's paragraphs, which nobody rewrites
 */
record Plot(String text, String mark, String rules) {
    private static final String MARKER = "{mark}";

    /** {@code draft} is what the slot was last given, or null while it has the theme's two paragraphs. */
    static Plot of(Story story, Lexicon lexicon, @Nullable String draft) {
        String plot = story.plot();
        String text = draft == null ? themes(plot, lexicon) : draft;
        int start = text.indexOf(MARKER);
        String after = text.substring(start + MARKER.length()) + Paragraphs.BREAK;
        int end = plot.indexOf(after, start);
        return new Plot(text, plot.substring(start, end), plot.substring(end + after.length()));
    }

    private static String themes(String plot, Lexicon lexicon) {
        String told = Paragraphs.join(Paragraphs.of(plot).subList(0, 2));
        // The full stop of an item such as "St. Pancras" ends no sentence.
        String does = lexicon.does(Objects.requireNonNull(lexicon.puzzle().culprit()));
        return told.substring(0, Prose.lastSentence(told.replace(does, "x".repeat(does.length())))) + MARKER;
    }

    String opening() {
        return StringUtils.substringBefore(told(), Paragraphs.BREAK);
    }

    String death() {
        return StringUtils.substringAfter(told(), Paragraphs.BREAK);
    }

    String retold(String newText) {
        return Prose.fill(newText, Map.of("mark", mark)) + Paragraphs.BREAK + rules;
    }

    private String told() {
        return StringUtils.substringBefore(text, MARKER).strip();
    }
}
