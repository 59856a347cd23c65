package dev.casewright.story.guard;

import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.writing.Objection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stops a model's text if it could change what a reader deduces: it may add colour, but no fact. */
public final class Guard {
    private final Lexicon lexicon;
    private final Story story;
    // Most cases are told with no model, and never need them.
    private @Nullable Terms terms;

    public Guard(Lexicon lexicon, Story story) {
        this.lexicon = lexicon;
        this.story = story;
    }

    public Optional<Objection> objection(Brief brief, String text) {
        return objection(brief, text, "");
    }

    /**
     * For a text that is to replace {@code standing}. A sentence that is carried over with the same sense is spared the
     * rules on wording, which a theme's own lines need not keep.
     */
    public Optional<Objection> objection(Brief brief, String text, String standing) {
        return Form.objection(brief.type(), brief.mostWords(), text)
                .or(() -> MarkerCheck.objection(brief, text))
                .or(() -> content(brief, text, standing));
    }

    private Optional<Objection> content(Brief brief, String text, String standing) {
        if (terms == null) {
            terms = CaseTerms.of(lexicon, story);
        }
        List<Sentence> sentences = Reading.of(terms, brief, text);
        List<Sentence> kept = Reading.of(terms, brief, standing);
        List<Sentence> fresh =
                sentences.stream().filter(sentence -> !kept.contains(sentence)).toList();
        return Naming.objection(brief, sentences)
                .or(() -> Rules.objection(brief.type(), fresh))
                .or(() -> new Death(story).objection(brief.type(), fresh));
    }
}
