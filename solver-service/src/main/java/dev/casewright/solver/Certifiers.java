package dev.casewright.solver;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.UndeliverableException;
import java.util.Optional;

/** Asks a kind's certifier about drafts. */
final class Certifiers {
    private final Roles<Certifier> certifiers = Roles.load(Certifier.class);

    /** A draft that can't be judged here ends its request, since another draft would fare no better. */
    Optional<String> objection(String kind, PuzzleRecord draft) {
        Certifier certifier = certifiers.of(kind);
        Optional<String> objection = certifier.objection(draft);
        Optional<String> lack = objection.isPresent() ? certifier.lack(draft) : Optional.empty();
        if (lack.isPresent()) {
            throw new UndeliverableException("The solver can't check this puzzle: " + lack.get());
        }
        return objection;
    }
}
