package dev.casewright.kinds;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;

/** For a kind with no prose: its story is a title and a question, which follow from the puzzle. */
public abstract class PlainNarrator implements Narrator {
    private final String basis;

    /** {@code basis} names the part of a puzzle that its story follows from, such as "examples". */
    protected PlainNarrator(String basis) {
        this.basis = basis;
    }

    /** It is made only of what a player can see. */
    protected abstract ObjectNode storyOf(PuzzleRecord record);

    /** Any puzzle that can be drawn can be told. */
    @Override
    public void check(JsonNode options) {}

    @Override
    public PuzzleRecord narrate(PuzzleRecord certified) {
        return certified.told(certified.puzzle(), storyOf(certified), certified.answer());
    }

    @Override
    public void proofread(PuzzleRecord record) {
        ObjectNode story = record.story();
        if (story != null && !story.equals(storyOf(record))) {
            throw new BadInputException(
                    "story",
                    "a " + kind() + " puzzle's title and question follow from its " + basis + "; leave the story out");
        }
    }
}
