package dev.casewright.kinds;

import dev.casewright.catalog.PuzzleRecord;
import java.util.Optional;

/** Checks drafts, trusting nothing that they say of themselves. */
public interface Certifier extends Role {
    /** Why the draft is not fair, or empty if it is. The reason gives away nothing of the answer. */
    Optional<String> objection(PuzzleRecord draft);

    /** What this program would need in order to judge the draft, such as a word list, and how to supply it. */
    default Optional<String> lack(PuzzleRecord draft) {
        return Optional.empty();
    }
}
