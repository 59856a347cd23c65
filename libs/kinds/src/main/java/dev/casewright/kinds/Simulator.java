package dev.casewright.kinds;

import dev.casewright.catalog.PuzzleRecord;

/** Ranks a puzzle's best plays by playing them out. A kind with no opponent and no chance has none. */
public interface Simulator extends Role {
    /** The ranking, as plain text. If its thread is interrupted, it should stop soon and give what it has. */
    String simulate(PuzzleRecord record);
}
