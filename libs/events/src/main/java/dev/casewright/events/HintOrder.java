package dev.casewright.events;

import dev.casewright.catalog.PuzzleRecord;

/**
 * What a hint request carries all the way to the narrator.
 *
 * @param tier how much to tell, from 1 (where to look) to 3 (the whole step)
 * @param record the narrated puzzle, so that the narrator keeps no state
 * @param misleading whether the player took up the offer of a red herring
 */
public record HintOrder(String hintId, int tier, PuzzleRecord record, boolean misleading) {
    /** An order for a helpful hint. */
    public HintOrder(String hintId, int tier, PuzzleRecord record) {
        this(hintId, tier, record, false);
    }
}
