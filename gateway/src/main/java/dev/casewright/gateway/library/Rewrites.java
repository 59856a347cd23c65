package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.gateway.shelf.Revision;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.outbox.Transactions;
import io.smallrye.mutiny.Uni;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.hibernate.reactive.mutiny.Mutiny;

/** Editors' own words in a puzzle's slots. Each rewrite is made from the latest revision, under the puzzle's lock. */
final class Rewrites {

    static final String EXPECTED = "expectedRevision";

    /** Slots need no theme and no model. */
    private static final Roles<Narrator> NARRATORS = Roles.load(Narrator.class);

    private Rewrites() {}

    static Uni<ObjectNode> slots(Mutiny.Session session, String id) {
        return Library.require(session, id)
                .chain(puzzle ->
                        Shelf.get(session, puzzle.revision()).chain(record -> view(puzzle.revision(), record)));
    }

    /** {@code read} is the revision that the editor saw, if they would rather not replace a text that they haven't seen. */
    static Uni<ObjectNode> rewrite(Mutiny.Session session, String id, String slotId, String text, OptionalInt read) {
        return Library.lock(session, id)
                .chain(puzzle -> Shelf.get(session, puzzle.revision())
                        .chain(latest -> seen(session, puzzle.revision(), read)
                                .chain(seen ->
                                        Transactions.offTheEventLoop(() -> rewritten(latest, seen, slotId, text)))
                                .chain(next -> next.equals(latest)
                                        ? view(puzzle.revision(), latest)
                                        : Library.revise(session, puzzle, next)
                                                .chain(revision -> view(revision, next)))));
    }

    private static Uni<PuzzleRecord> seen(Mutiny.Session session, Revision latest, OptionalInt read) {
        int revision = read.orElse(latest.revision());
        if (revision > latest.revision()) {
            throw new BadInputException(EXPECTED, "the latest revision is " + latest.revision() + ", not " + revision);
        }
        return Shelf.get(session, new Revision(latest.puzzleId(), revision));
    }

    private static PuzzleRecord rewritten(PuzzleRecord latest, PuzzleRecord seen, String slotId, String text) {
        Map<String, String> texts = texts(latest);
        String present = texts.get(slotId);
        if (present == null) {
            throw new Problem(
                    404,
                    "no-slot",
                    "slot",
                    "no slot " + Names.quote(slotId) + "; " + Names.advice(slotId, List.copyOf(texts.keySet())));
        }
        // Where the slot has this text already, the request is a repeat.
        if (!present.equals(text) && !present.equals(texts(seen).get(slotId))) {
            throw new Problem(
                    409,
                    "stale-revision",
                    EXPECTED,
                    "this slot has been changed since; read it again before you replace it");
        }
        return Playable.fitting(NARRATORS.of(latest.kind()).rewrite(latest, slotId, text));
    }

    private static Map<String, String> texts(PuzzleRecord record) {
        Map<String, String> texts = new LinkedHashMap<>();
        NARRATORS.of(record.kind()).slots(record).forEach(slot -> texts.put(slot.id(), slot.text()));
        return texts;
    }

    private static Uni<ObjectNode> view(Revision revision, PuzzleRecord record) {
        return Transactions.offTheEventLoop(() -> Json.object()
                .put("revision", revision.revision())
                .<ObjectNode>set("items", Json.tree(NARRATORS.of(record.kind()).slots(record))));
    }
}
