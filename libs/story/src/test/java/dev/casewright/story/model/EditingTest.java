package dev.casewright.story.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.kinds.Narrator;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.Cases;
import dev.casewright.story.wording.Telling;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class EditingTest {
    // A narrator that has never heard of the record's theme.
    private static final Narrator NARRATOR = Cases.NARRATOR;
    private static final PuzzleRecord STAGED = withoutItsTheme(Cases.told("{'staged': true, 'theme': 'office'}", 1));

    @Test
    void everySlotIsListedWithItsMarkersAndNoneShowsTheSolution() {
        List<Narrator.Slot> slots = NARRATOR.slots(STAGED);

        assertThat(slots)
                .extracting(Narrator.Slot::id)
                .containsExactlyInAnyOrderElementsOf(Telling.of(STAGED).slots().keySet());
        for (Narrator.Slot slot : slots) {
            assertThat(slot.writtenBy()).isEqualTo("theme");
            slot.markers()
                    .forEach(marker -> assertThat(slot.text()).as(slot.id()).contains(marker.marker()));
        }
        assertThat(slot(STAGED, "denouement").text())
                .doesNotContain(STAGED.answer().path("culprit").asText());
    }

    @Test
    void everySlotCanBeRewrittenTwiceAndKeepsTheEnginesWords() {
        PuzzleRecord once = rewriteAll(STAGED, "Well now.");
        PuzzleRecord twice = rewriteAll(once, "It is a long way from here.\n\nSo it goes.");

        assertThat(twice).isEqualTo(rewriteAll(STAGED, "It is a long way from here.\n\nSo it goes."));
        assertThat(twice.id()).isEqualTo(STAGED.id());
        assertThat(twice.puzzle()).isEqualTo(STAGED.puzzle());
        assertThat(clues(twice)).isEqualTo(clues(STAGED));
        assertThat(Telling.of(twice).slots().values()).containsOnly("editor");
        List<String> plot = Paragraphs.of(CaseRecord.of(STAGED).story().plot());
        assertThat(CaseRecord.of(twice).story().plot()).endsWith(Paragraphs.join(plot.subList(2, plot.size())));
        List<String> speech = Paragraphs.of(CaseRecord.of(STAGED).scenes().denouement());
        assertThat(CaseRecord.of(twice).scenes().denouement())
                .contains(Paragraphs.join(speech.subList(1, speech.size() - 1)))
                .doesNotContain(speech.get(0), "Well now", "{");
    }

    @Test
    void oneRewriteLeavesTheOtherSlotsAsTheyWere() {
        PuzzleRecord edited = NARRATOR.rewrite(STAGED, "title", "  A Bad Quarter\r\n");

        assertThat(CaseRecord.of(edited).story().title()).isEqualTo("A Bad Quarter");
        assertThat(slot(edited, "title").writtenBy()).isEqualTo("editor");
        assertThat(NARRATOR.slots(edited).stream().skip(1))
                .containsExactlyElementsOf(
                        NARRATOR.slots(STAGED).stream().skip(1).toList());
        assertThat(edited.answer()).isEqualTo(STAGED.answer());
    }

    @Test
    void theGuardsReasonIsGiven() {
        Narrator.Slot file = slot(STAGED, "file:f1");
        String place = CaseRecord.of(STAGED).puzzle().nameOf(new Item(2, 0));

        assertRefused("file:f1", "I have nothing to say.", "text: {c1} is missing");
        assertRefused("file:f1", "I doubt this very much. " + markers(file), "text: In \"I doubt this very much.\"");
        assertRefused("title", "Death in the " + place, "reserved");
        assertRefused("file:f1", "Listen. " + markers(file).replace("{c1}", "{c1: It rained.}"), "don't read back");
        assertRefused("title", "x".repeat(20_001), "the limit is 20000");
        assertRefused("titel", "A Bad Quarter", "slot: no slot \"titel\"");
    }

    @Test
    void aThemesOwnSentenceMayStayThoughAnEditorCouldNotAddIt() {
        String line = "It is true, I doubt this very much.";
        ObjectNode story = Objects.requireNonNull(STAGED.story()).deepCopy();
        ObjectNode file = (ObjectNode) story.path("files").get(0);
        int end = file.path("clues")
                .get(file.path("clues").size() - 1)
                .path("end")
                .asInt();
        file.put("text", file.path("text").asText().substring(0, end) + " " + line);
        PuzzleRecord themed = STAGED.told(STAGED.puzzle(), story, STAGED.answer());
        String text = "Listen. " + markers(slot(STAGED, "file:f1")) + " " + line;

        assertThat(slot(NARRATOR.rewrite(themed, "file:f1", text), "file:f1").text())
                .isEqualTo(text);
        assertRefused("file:f1", text, line);
    }

    @Test
    void aBarePuzzleHasNoSlots() {
        assertThat(NARRATOR.slots(Cases.drawn("{'story': false}", 0))).isEmpty();
    }

    private static PuzzleRecord rewriteAll(PuzzleRecord told, String words) {
        PuzzleRecord edited = told;
        for (Narrator.Slot slot : NARRATOR.slots(told)) {
            String text = switch (slot.type()) {
                case "title", "file_title", "sketch" -> Paragraphs.of(words).get(0);
                case "denouement" -> words + " {proof} They take {culprit} away. " + words;
                case "recognition" -> words + " You bring out {leverage}.";
                case "near_miss" -> words + " To {suspect} you put {guess}, not {secret}: {shared}, not {different}.";
                default -> (words + " " + markers(slot)).strip();
            };
            edited = Json.bind(Json.tree(NARRATOR.rewrite(edited, slot.id(), text)), PuzzleRecord.class);
            assertThat(slot(edited, slot.id()).text()).isEqualTo(text);
        }
        return edited;
    }

    private static void assertRefused(String slot, String text, String reason) {
        assertThatThrownBy(() -> NARRATOR.rewrite(STAGED, slot, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }

    private static String markers(Narrator.Slot slot) {
        return slot.markers().stream().map(Narrator.Marker::marker).collect(Collectors.joining(" "));
    }

    private static Narrator.Slot slot(PuzzleRecord told, String id) {
        return NARRATOR.slots(told).stream()
                .filter(slot -> slot.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static List<String> clues(PuzzleRecord told) {
        return CaseRecord.of(told).story().files().stream()
                .flatMap(file -> file.clues().stream()
                        .map(span -> span.id() + file.text().substring(span.start(), span.end())))
                .toList();
    }

    private static PuzzleRecord withoutItsTheme(PuzzleRecord told) {
        return told.withOptions(told.options().<ObjectNode>deepCopy().put("theme", "lost"))
                .withTelling(Objects.requireNonNull(told.telling()).deepCopy().put("theme", "lost"));
    }
}
