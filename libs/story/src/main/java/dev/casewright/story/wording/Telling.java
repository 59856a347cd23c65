package dev.casewright.story.wording;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.theme.Diction;
import java.util.Map;

/**
 * A record's account of how its story was made.
 *
 * @param slots who wrote each slot: "theme", "editor" or a model's name
 * @param drafts what a slot was given, markers and all, where that can't be read off the story
 */
public record Telling(
        String theme,
        Diction words,
        Map<String, String> slots,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        Map<String, String> drafts) {

    public static Telling of(PuzzleRecord told) {
        if (told.telling() == null) {
            throw new BadInputException("telling", "is missing, so the record has not been told as a story");
        }
        return Json.bind(told.telling(), Telling.class);
    }

    /** The words of a told record, which need no theme. */
    public static Lexicon lexicon(PuzzleRecord told) {
        CaseRecord record = CaseRecord.of(told);
        return new Lexicon(of(told).words(), record.puzzle(), record.hasLiar())
                .withEchoes(record.layout().echoed());
    }

    public Telling withSlots(Map<String, String> writers) {
        return new Telling(theme, words, writers, drafts);
    }

    public Telling withDrafts(Map<String, String> texts) {
        return new Telling(theme, words, slots, texts);
    }

    public ObjectNode json() {
        return (ObjectNode) Json.tree(this);
    }
}
