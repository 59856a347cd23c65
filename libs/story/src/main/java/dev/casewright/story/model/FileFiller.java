package dev.casewright.story.model;

import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.guard.Markers;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.ClueParser;
import dev.casewright.story.wording.Glossary;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Puts the clues' sentences where a model left their markers. */
final class FileFiller {
    private static final String FOOTNOTE = "\n(Wording.";

    private final Lexicon lexicon;
    private final ClueParser parser;

    FileFiller(Lexicon lexicon) {
        this.lexicon = lexicon;
        parser = new ClueParser(lexicon);
    }

    /** The guard has seen to it that {@code written} has the file's markers, in order. */
    Story.CaseFile fill(Story.CaseFile file, String written) {
        StringBuilder text = new StringBuilder();
        List<Story.Span> spans = new ArrayList<>();
        int from = 0;
        for (Markers.Marker marker : Markers.in(written)) {
            Story.Span span = file.clues().get(spans.size());
            text.append(written, from, marker.start());
            int start = text.length();
            text.append(sentence(file.text().substring(span.start(), span.end()), marker.wording()));
            spans.add(new Story.Span(span.id(), start, text.length(), span.echo()));
            from = written.startsWith(".", marker.end()) ? marker.end() + 1 : marker.end();
        }
        text.append(written, from, written.length());
        int footnote = file.text().indexOf(FOOTNOTE);
        text.append(footnote < 0 ? "" : file.text().substring(footnote));
        return new Story.CaseFile(
                file.id(),
                file.kind(),
                file.title(),
                file.author(),
                file.recipient(),
                file.date(),
                text.toString(),
                spans);
    }

    /** The file's text with a marker in place of each clue. */
    static String unfill(Story.CaseFile file) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Story.Span span : file.clues()) {
            text.append(file.text(), from, span.start())
                    .append('{')
                    .append(span.id())
                    .append('}');
            from = span.end();
        }
        return text + StringUtils.substringBefore(file.text().substring(from), FOOTNOTE);
    }

    /** A writer's wording must read back to the same clue, and need no phrase that the player hasn't had explained. */
    boolean saysTheSame(String engines, String own) {
        Optional<Clue> clue = parser.read(engines);
        return clue.isPresent()
                && clue.equals(parser.read(own))
                && Glossary.of(lexicon, List.of(engines)).containsAll(Glossary.of(lexicon, List.of(Names.tidy(own))));
    }

    private String sentence(String engines, @Nullable String wording) {
        if (wording == null || !saysTheSame(engines, wording)) {
            return engines;
        }
        String own = Prose.capital(Names.tidy(wording));
        return own.endsWith(".") || own.endsWith("\"") ? own : own + ".";
    }
}
