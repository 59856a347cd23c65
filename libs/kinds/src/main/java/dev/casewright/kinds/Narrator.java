package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import java.util.List;

/** Adds names and words, and changes no logic. */
public interface Narrator extends Role {
    /** The same narrator with users' themes and a model to hand. */
    default Narrator in(Studio studio) {
        return this;
    }

    default Catalogue catalogue() {
        return Catalogue.EMPTY;
    }

    /** Raises {@code BadInputException} if a puzzle drawn with these options could not be told. */
    void check(JsonNode options);

    /** The same record gives the same story. */
    PuzzleRecord narrate(PuzzleRecord certified);

    /**
     * A record told afresh in a theme, with the same id and logic. Rewritten slots are not carried over. Raises
     * {@code BadInputException} if the theme can't tell it.
     */
    default PuzzleRecord retell(PuzzleRecord record, String theme) {
        throw new BadInputException("theme", "a puzzle of the kind " + kind() + " has no story to retell");
    }

    /** The parts of a record's prose that an editor may rewrite. Needs no theme and no model. */
    default List<Slot> slots(PuzzleRecord record) {
        return List.of();
    }

    /**
     * The record with one slot in an editor's words. Needs no theme and no model. Raises {@code BadInputException}, at
     * {@code slot} for one that the record lacks, and at {@code text} with the guard's reason.
     */
    default PuzzleRecord rewrite(PuzzleRecord record, String slotId, String text) {
        throw new BadInputException("slot", "a puzzle of the kind " + kind() + " has no slots");
    }

    /**
     * Raises {@code BadInputException} unless the prose of a record that {@link Curator#admit} has passed says what its
     * logic does. Needs no theme and no model.
     */
    default void proofread(PuzzleRecord record) {}

    /** Words an {@link Assessor}'s advice about a narrated record. */
    Hint wordHint(PuzzleRecord record, JsonNode advice, int tier);

    /**
     * What a player is shown.
     *
     * @param details what the text says, for a program to act on, and no more than that
     */
    record Hint(String text, JsonNode details) {}

    /**
     * A part of the prose.
     *
     * @param text what it says now, with a marker wherever the engine's own words stand
     * @param writtenBy "theme", "editor" or a model's name
     * @param purpose what it is for, in a sentence or two
     * @param markers what a new text must hold
     */
    record Slot(
            String id,
            String type,
            String text,
            String writtenBy,
            String purpose,
            int mostWords,
            List<Marker> markers) {
        public Slot {
            markers = List.copyOf(markers);
        }
    }

    /**
     * A place that the engine fills.
     *
     * @param marker as it is typed, such as <code>{c1}</code>
     */
    record Marker(String marker, String standsFor) {}
}
