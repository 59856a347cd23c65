package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.messaging.Redacted;
import org.jboss.logging.Logger;

/** Decides whether a record from outside may enter the library. Nothing that it says of itself is believed. */
final class Admission {

    private static final Logger LOG = Logger.getLogger(Admission.class);

    private Admission() {}

    /** The record with its id, tags and stats worked out again. Any fault raises {@code BadInputException}. */
    static PuzzleRecord admit(PuzzleRecord claimed) {
        Curator curator = Library.CURATORS.of(claimed.kind());
        requirePrintable(Field.root(Json.tree(Playable.fitting(claimed))));
        try {
            PuzzleRecord record = Playable.checked(curator.admit(claimed));
            curator.grade(record);
            curator.origin(record);
            return record;
        } catch (BadInputException named) {
            throw named;
        } catch (RuntimeException unforeseen) {
            // A kind reads its own records without checking each member, and one odd line must not end an import.
            LOG.debugf("An imported record can't be played: %s", Redacted.trace(unforeseen));
            throw new BadInputException(
                    "", "can't be played, as a part of its story, telling or answer is missing or malformed");
        }
    }

    /** PostgreSQL would refuse a NUL, and half of a surrogate pair would come back changed. */
    private static void requirePrintable(Field field) {
        if (field.node().isTextual()) {
            field.text(Playable.MOST_BYTES);
        } else if (field.node().isArray()) {
            field.list(0, Playable.MOST_BYTES).forEach(Admission::requirePrintable);
        } else if (field.node().isObject()) {
            for (String name : field.memberNames()) {
                requirePrintable(new Field(field.path(), TextNode.valueOf(name)));
                requirePrintable(field.get(name));
            }
        }
    }
}
