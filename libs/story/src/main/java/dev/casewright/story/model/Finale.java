package dev.casewright.story.model;

import dev.casewright.story.text.Prose;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A denouement in its parts.
 *
 * @param text the slot's own words, with the markers
 * @param proof the engine's paragraphs, which nobody rewrites
 */
record Finale(String text, String proof, String culprit) {
    private static final String MARKER = "{proof}";

    /** {@code draft} is what the slot was last given, or null while the theme has the first and last paragraphs. */
    static Finale of(String denouement, String culprit, @Nullable String draft) {
        String text = draft == null ? themes(denouement, culprit) : draft;
        List<String> paragraphs = Paragraphs.of(denouement);
        int first = paragraphsIn(StringUtils.substringBefore(text, MARKER));
        int last = paragraphs.size() - paragraphsIn(StringUtils.substringAfter(text, MARKER));
        return new Finale(text, Paragraphs.join(paragraphs.subList(first, last)), culprit);
    }

    private static String themes(String denouement, String culprit) {
        List<String> paragraphs = Paragraphs.of(denouement);
        String exit = Blanks.restore(paragraphs.get(paragraphs.size() - 1), culprit, "culprit");
        return Paragraphs.join(List.of(paragraphs.get(0), MARKER, exit));
    }

    private static int paragraphsIn(String part) {
        return part.isBlank() ? 0 : Paragraphs.of(part.strip()).size();
    }

    String retold(String newText) {
        return Paragraphs.join(Stream.of(
                        StringUtils.substringBefore(newText, MARKER),
                        proof,
                        Prose.line(StringUtils.substringAfter(newText, MARKER), Map.of("culprit", culprit)))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList());
    }
}
