package dev.casewright.kinds;

import dev.casewright.catalog.PuzzleRecord;

/** Lays a record out as plain text. */
public interface Printer extends Role {
    /** All that a newcomer needs to solve it, without the answer. */
    String question(PuzzleRecord record);

    String answer(PuzzleRecord record);
}
