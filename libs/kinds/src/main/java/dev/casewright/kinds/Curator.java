package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.kinds.page.Lineation;
import java.util.List;
import java.util.OptionalInt;

/** Tells editors' tools what they need to know of a kind's puzzles. Only the grade and the origin may reach a player. */
public interface Curator extends Role {
    Vocabulary vocabulary();

    /** The grades that can be drawn, easiest first. An author's puzzle may have another. */
    List<String> grades();

    String grade(PuzzleRecord record);

    /** Options for {@link Drawer#draw} that give a puzzle of this grade. Any other raises {@code BadInputException}. */
    ObjectNode optionsFor(String grade);

    /** Where the puzzle came from, in a few words that spoil nothing. They don't hold the seed. */
    String origin(PuzzleRecord record);

    /** Those of a record's own members that belong in a table of puzzles. Each is a number or a line of text. */
    default List<String> columns() {
        return List.of();
    }

    /** The options whose values are the answer, or a part of it. */
    default List<String> answerOptions() {
        return List.of();
    }

    /** What the engine makes of the puzzle now, without its stored answer: the best {@code count} moves or first steps. */
    default String afresh(PuzzleRecord record, int count) {
        List<String> steps = steps(record);
        int shown = Math.min(count, steps.size());
        StringBuilder text = new StringBuilder(
                shown == steps.size()
                        ? "The whole proof:\n"
                        : "The first " + shown + " of " + steps.size() + " steps:\n");
        for (int step = 0; step < shown; step++) {
            text.append(Lineation.hang((step + 1) + ". ", steps.get(step))).append('\n');
        }
        return text.toString();
    }

    /** The steps from the question to the answer, in words. */
    List<String> steps(PuzzleRecord record);

    /** The index in {@link #steps} of the first that a player at {@link Match#position} has yet to make, if any. */
    OptionalInt stepAt(JsonNode position);

    /**
     * A record from outside, with its id, tags and stats worked out again. Raises {@code BadInputException} unless it
     * has one answer, records that answer, and its parts fit together. An author's puzzle needn't be as lean as a drawn one.
     */
    PuzzleRecord admit(PuzzleRecord record);
}
