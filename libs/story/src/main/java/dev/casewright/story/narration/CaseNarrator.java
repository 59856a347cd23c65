package dev.casewright.story.narration;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Catalogue;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Studio;
import dev.casewright.mystery.advice.Advice;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.story.hint.HintWriter;
import dev.casewright.story.library.Library;
import dev.casewright.story.model.Editing;
import dev.casewright.story.model.Invention;
import dev.casewright.story.model.Retelling;
import dev.casewright.story.theme.Theme;
import dev.casewright.story.wording.Manners;
import dev.casewright.story.wording.Proofreading;
import dev.casewright.story.wording.Telling;
import dev.casewright.writing.Ghostwriter;
import dev.casewright.writing.Piece;
import dev.casewright.writing.Producer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells cases and words their hints: from a theme, and then with a model if there is one. */
public final class CaseNarrator implements Narrator {
    private final @Nullable Ghostwriter writer;
    private final Library library;

    public CaseNarrator() {
        this(Studio.BARE);
    }

    private CaseNarrator(Studio studio) {
        writer = studio.writer();
        library = new Library(studio);
    }

    @Override
    public Narrator in(Studio studio) {
        return new CaseNarrator(studio);
    }

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public Catalogue catalogue() {
        return library.catalogue();
    }

    @Override
    public void check(JsonNode options) {
        if (Field.root(options).get("echoes").flag()) {
            library.chosenBy(options).map(Theme::diction).ifPresent(Manners::requireIn);
        }
        Field.root(options)
                .get("witnesses")
                .integerOr(
                        0,
                        0,
                        library.chosenBy(options)
                                .map(theme -> theme.people(Part.WITNESS).size())
                                .orElse(CaseOptions.MAX_WITNESSES));
    }

    /** A bare puzzle has no files to tell, and comes back as it is. */
    @Override
    public PuzzleRecord narrate(PuzzleRecord certified) {
        if (certified.layout() == null) {
            return certified;
        }
        Optional<Theme> chosen = library.chosenBy(certified.options());
        if (writer == null) {
            return Retelling.none(Teller.tell(certified, chosen.orElseGet(this::usualTheme)));
        }
        Producer producer = Producer.forCase(writer);
        return chosen.map(theme -> Retelling.of(Teller.tell(certified, theme), producer))
                .orElseGet(() -> inInventedTheme(certified, producer));
    }

    @Override
    public PuzzleRecord retell(PuzzleRecord record, String theme) {
        if (record.layout() == null) {
            throw new BadInputException("theme", "this is a bare puzzle, with no files to tell");
        }
        Field choice = new Field("theme", TextNode.valueOf(theme));
        ObjectNode options = record.options().deepCopy();
        options.put("theme", Names.tidy(choice.text(Library.LONGEST_CHOICE)));
        check(options);
        return narrate(record.withOptions(options));
    }

    @Override
    public List<Slot> slots(PuzzleRecord record) {
        return record.story() == null ? List.of() : new Editing(record).slots();
    }

    @Override
    public PuzzleRecord rewrite(PuzzleRecord record, String slotId, String text) {
        if (record.story() == null) {
            throw new BadInputException("slot", "this is a bare puzzle, with no story to rewrite");
        }
        return new Editing(record).rewrite(slotId, text);
    }

    @Override
    public void proofread(PuzzleRecord record) {
        if (record.story() != null) {
            Proofreading.require(record);
        }
    }

    private PuzzleRecord inInventedTheme(PuzzleRecord certified, Producer producer) {
        Piece<Theme> theme = Invention.of(
                certified.options().path("theme").asText(),
                CaseRecord.of(certified).layout().witnesses(),
                usualTheme(),
                producer);
        PuzzleRecord told = Retelling.of(Teller.tell(certified, theme.value()), producer);
        Map<String, String> writers = new LinkedHashMap<>(Telling.of(told).slots());
        writers.put(Invention.SLOT, theme.writtenBy());
        return told.withTelling(Telling.of(told).withSlots(writers).json());
    }

    private Theme usualTheme() {
        return library.chosenBy(Json.object()).orElseThrow();
    }

    @Override
    public Hint wordHint(PuzzleRecord record, JsonNode advice, int tier) {
        Hint hint =
                new HintWriter(Telling.lexicon(record), CaseRecord.of(record).story(), tier).word(Advice.read(advice));
        return writer == null
                ? hint
                : new Hint(Retelling.hint(record, hint.text(), Producer.forHint(writer)), hint.details());
    }
}
