package dev.casewright.story.model;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Narrator;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.guard.Guard;
import dev.casewright.story.guard.Markers;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Telling;
import dev.casewright.writing.Piece;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Lets an editor rewrite a told record, a slot at a time, under the guard that a model writes under. */
public final class Editing {
    private static final String EDITOR = "editor";
    private static final String TEXT = "text";

    private final PuzzleRecord told;
    private final Lexicon lexicon;
    private final Story story;
    private final List<Order> orders;
    private final Map<String, String> texts;

    public Editing(PuzzleRecord told) {
        this.told = told;
        lexicon = Telling.lexicon(told);
        story = CaseRecord.of(told).story();
        orders = Slots.of(told).ordersForAnEditor();
        texts = new Drafts(told, lexicon).all();
    }

    public List<Narrator.Slot> slots() {
        Map<String, String> writers = Telling.of(told).slots();
        return orders.stream()
                .map(order -> order.shown(textOf(order), writers.getOrDefault(order.id(), Piece.THEME)))
                .toList();
    }

    public PuzzleRecord rewrite(String slotId, String typed) {
        Order order = new Field("slot", TextNode.valueOf(slotId)).choice("slot", orders, Order::id);
        Field field = new Field(TEXT, TextNode.valueOf(typed));
        String text = Order.read(field);
        if (text.equals(textOf(order))) {
            return told;
        }
        new Guard(lexicon, story).objection(order.brief(), text, textOf(order)).ifPresent(objection -> {
            throw field.bad(objection.reason());
        });
        story.files().stream()
                .filter(file -> SlotIds.file(file).equals(order.id()))
                .forEach(file -> requireOwnWordings(file, text));
        return new Revision(told, Map.of(order.id(), new Piece<>(text, EDITOR))).record();
    }

    /** A model's wording of a clue is dropped in silence, but an editor must be told. */
    private void requireOwnWordings(Story.CaseFile file, String text) {
        FileFiller filler = new FileFiller(lexicon);
        List<Markers.Marker> markers = Markers.in(text);
        for (int i = 0; i < markers.size(); i++) {
            Story.Span span = file.clues().get(i);
            String sentence = file.text().substring(span.start(), span.end());
            String wording = markers.get(i).wording();
            if (wording != null && !filler.saysTheSame(sentence, wording)) {
                throw new BadInputException(
                        TEXT,
                        "The words inside {" + span.id() + "} don't read back to its clue in phrases that the case"
                                + " explains. Write the marker bare, to keep: " + sentence);
            }
        }
    }

    private String textOf(Order order) {
        return Objects.requireNonNull(texts.get(order.id()), order.id());
    }
}
