package dev.casewright.story.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Scenes;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Telling;
import dev.casewright.writing.Piece;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Lays a model's or an editor's pieces into a told record. The blanks that need the solution are filled here, after the last call. */
final class Revision {

    private final PuzzleRecord told;
    private final CaseRecord record;
    private final Lexicon lexicon;
    private final Drafts drafts;
    private final Map<String, Piece<String>> pieces;

    Revision(PuzzleRecord told, Map<String, Piece<String>> pieces) {
        this.told = told;
        this.pieces = pieces;
        record = CaseRecord.of(told);
        lexicon = Telling.lexicon(told);
        drafts = new Drafts(told, lexicon);
    }

    PuzzleRecord record() {
        ObjectNode answer = told.answer().deepCopy();
        answer.set(Scenes.MEMBER, Json.tree(scenes(record.scenes())));
        Telling telling = Telling.of(told);
        Map<String, String> slots = new LinkedHashMap<>(telling.slots());
        pieces.forEach((id, piece) -> slots.put(id, piece.writtenBy()));
        Map<String, String> kept = new TreeMap<>(telling.drafts());
        pieces.keySet().forEach(id -> written(id).ifPresent(text -> kept.put(id, text)));
        kept.keySet().removeAll(drafts.verbatim().keySet());
        return told.told(told.puzzle(), (ObjectNode) Json.tree(story(record.story())), answer)
                .withTelling(telling.withSlots(slots).withDrafts(kept).json());
    }

    private Story story(Story story) {
        FileFiller filler = new FileFiller(lexicon);
        return new Story(
                written(SlotIds.TITLE).orElse(story.title()),
                written(SlotIds.PLOT).map(drafts.plot()::retold).orElse(story.plot()),
                story.question(),
                story.glossary(),
                story.characters().stream().map(this::sketched).toList(),
                story.files().stream()
                        .map(file -> written(SlotIds.file(file))
                                .map(text -> filler.fill(file, text))
                                .orElse(file))
                        .map(this::titled)
                        .toList());
    }

    private Story.Person sketched(Story.Person person) {
        return new Story.Person(
                person.id(),
                person.name(),
                person.role(),
                written(SlotIds.sketch(person)).orElse(person.sketch()));
    }

    private Story.CaseFile titled(Story.CaseFile file) {
        String title = written(SlotIds.fileTitle(file)).orElse(file.title());
        return new Story.CaseFile(
                file.id(), file.kind(), title, file.author(), file.recipient(), file.date(), file.text(), file.clues());
    }

    private Scenes scenes(Scenes scenes) {
        return new Scenes(
                IntStream.range(0, scenes.reactions().size())
                        .mapToObj(index -> new Item(CaseRecord.SUSPECTS, index))
                        .map(suspect -> reaction(suspect, scenes.reactionOf(suspect)))
                        .toList(),
                written(SlotIds.NEAR_MISS).orElse(scenes.nearMiss()),
                scenes.wideMiss(),
                scenes.wrongStance(),
                scenes.axes(),
                written(SlotIds.DENOUEMENT)
                        .map(text -> drafts.finale().retold(text))
                        .orElse(scenes.denouement()));
    }

    private Scenes.Reaction reaction(Item suspect, Scenes.Reaction themes) {
        Puzzle puzzle = lexicon.puzzle();
        String name = lexicon.who(suspect);
        Item secret = record.solution().partnerOf(suspect, CaseRecord.SECRETS);
        String recognition = written(SlotIds.recognition(puzzle, suspect))
                .map(text -> Prose.fill(
                        text, Map.of("leverage", lexicon.secret(secret).leverage())))
                .orElse(themes.recognition());
        return new Scenes.Reaction(
                written(SlotIds.refusal(puzzle, suspect))
                        .map(text -> speech(name, text))
                        .orElse(themes.refusal()),
                recognition,
                recognition
                        + themes.recognitionAfterNearMiss()
                                .substring(themes.recognition().length()),
                written(SlotIds.confession(puzzle, secret))
                        .map(text ->
                                speech(name, Prose.fill(text, Map.of("admission", Slots.admission(lexicon, secret)))))
                        .orElse(themes.confession()));
    }

    private static String speech(String name, String words) {
        return Prose.capital(name) + " says, \"" + StringUtils.unwrap(words, '"') + "\"";
    }

    private Optional<String> written(String slot) {
        return Optional.ofNullable(pieces.get(slot))
                .filter(piece -> !piece.fellBack())
                .map(Piece::value);
    }
}
