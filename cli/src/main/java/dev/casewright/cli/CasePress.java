package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.mystery.casefile.CaseOptions;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns out one seed's records in order, by the road that the services take: draw, certify, narrate. */
final class CasePress {
    private static final int MOST_REJECTIONS = 20;

    private final Drawer drawer = Roles.load(Drawer.class).of(CaseRecord.KIND);
    private final JsonNode options;
    private final String seed;
    private final @Nullable Telling telling;
    private long candidate;

    /** Options that can't be met are refused here, before any work. */
    CasePress(JsonNode options, String seed) {
        this.options = options;
        this.seed = seed;
        this.telling = CaseOptions.read(Field.root(options)).spec().story() ? Telling.load(options) : null;
    }

    PuzzleRecord next() {
        if (telling == null) {
            return drawer.draw(options, seed, candidate++);
        }
        Optional<String> objection = Optional.empty();
        for (int rejected = 0; rejected < MOST_REJECTIONS; rejected++) {
            PuzzleRecord draft = drawer.draw(options, seed, candidate++);
            objection = telling.certifier().objection(draft);
            if (objection.isEmpty()) {
                return telling.narrator().narrate(draft);
            }
        }
        throw new BadInputException("", "no fair case came of these options: " + objection.orElseThrow());
    }

    /** The roles that only a case with a story needs. */
    private record Telling(Certifier certifier, Narrator narrator) {
        static Telling load(JsonNode options) {
            Narrator narrator = Roles.load(Narrator.class).of(CaseRecord.KIND);
            narrator.check(options);
            return new Telling(Roles.load(Certifier.class).of(CaseRecord.KIND), narrator);
        }
    }
}
