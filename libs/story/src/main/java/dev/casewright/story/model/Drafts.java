package dev.casewright.story.model;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Telling;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** Reads each slot of a told record back to what its writer would have typed, with markers for the engine's words. */
final class Drafts {
    private final CaseRecord record;
    private final Lexicon lexicon;
    private final Story story;
    private final Map<String, String> kept;

    Drafts(PuzzleRecord told, Lexicon lexicon) {
        this.lexicon = lexicon;
        record = CaseRecord.of(told);
        story = record.story();
        kept = Telling.of(told).drafts();
    }

    Plot plot() {
        return Plot.of(story, lexicon, kept.get(SlotIds.PLOT));
    }

    Finale finale() {
        Item culprit = CaseRecord.culpritRow(record.puzzle(), record.solution()).get(CaseRecord.SUSPECTS);
        return Finale.of(record.scenes().denouement(), lexicon.who(culprit), kept.get(SlotIds.DENOUEMENT));
    }

    /** By slot. */
    Map<String, String> all() {
        Map<String, String> texts = new HashMap<>(verbatim());
        texts.put(SlotIds.PLOT, plot().text());
        texts.put(SlotIds.DENOUEMENT, finale().text());
        Scenes scenes = record.scenes();
        for (int index = 0; index < scenes.reactions().size(); index++) {
            Item suspect = new Item(CaseRecord.SUSPECTS, index);
            texts.putAll(themes(suspect, scenes.reactionOf(suspect)));
        }
        texts.putAll(kept);
        return texts;
    }

    /** The slots that can be read off the story whoever wrote them, so that the record need keep no draft. */
    Map<String, String> verbatim() {
        Map<String, String> texts = new HashMap<>();
        texts.put(SlotIds.TITLE, story.title());
        texts.put(SlotIds.NEAR_MISS, record.scenes().nearMiss());
        story.characters().forEach(person -> texts.put(SlotIds.sketch(person), person.sketch()));
        for (Story.CaseFile file : story.files()) {
            texts.put(SlotIds.fileTitle(file), file.title());
            texts.put(SlotIds.file(file), FileFiller.unfill(file));
        }
        return texts;
    }

    private Map<String, String> themes(Item suspect, Scenes.Reaction reaction) {
        Puzzle puzzle = record.puzzle();
        Item secret = record.solution().partnerOf(suspect, CaseRecord.SECRETS);
        return Map.of(
                SlotIds.refusal(puzzle, suspect),
                speechAfter(lexicon.who(suspect) + " hears you out. ", reaction.refusal()),
                SlotIds.recognition(puzzle, suspect),
                Blanks.restore(reaction.recognition(), lexicon.secret(secret).leverage(), "leverage"),
                SlotIds.confession(puzzle, secret),
                "{admission} " + speechAfter("says " + lexicon.who(suspect) + ". ", reaction.confession()));
    }

    private static String speechAfter(String frame, String scene) {
        return StringUtils.unwrap(StringUtils.substringAfter(scene, frame), '"');
    }
}
