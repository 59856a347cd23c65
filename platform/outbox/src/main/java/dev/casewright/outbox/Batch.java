package dev.casewright.outbox;

import dev.casewright.messaging.Envelope;
import dev.casewright.messaging.Redacted;
import dev.casewright.messaging.UndeliverableException;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;

/** The oldest entries of the outbox, in order. */
record Batch(List<Entry> entries) {
    private static final Logger LOG = Logger.getLogger(Batch.class);

    /**
     * Sends the keys side by side, and each key's entries one after another. A failure holds back the rest of its key
     * and no other, so nothing overtakes an entry that has to be sent again.
     *
     * @return the ids of the entries that are done with
     */
    Uni<List<Long>> send(Function<Envelope, Uni<Void>> sender) {
        Map<String, List<Entry>> byKey = entries.stream()
                .collect(Collectors.groupingBy(entry -> entry.envelope().key()));
        return Multi.createFrom()
                .iterable(byKey.values())
                .onItem()
                .transformToMultiAndMerge(sameKey -> Multi.createFrom()
                        .iterable(sameKey)
                        .onItem()
                        .transformToUniAndConcatenate(entry -> send(entry, sender))
                        .onFailure()
                        .recoverWithCompletion())
                .collect()
                .asList();
    }

    /** What can never be sent is dropped, or it would hold back its key for ever. Whoever waits for it has a deadline. */
    private static Uni<Long> send(Entry entry, Function<Envelope, Uni<Void>> sender) {
        return sender.apply(entry.envelope())
                .onFailure()
                .invoke(failure -> LOG.warnf("Could not send %s: %s", entry.envelope(), Redacted.trace(failure)))
                .onFailure(UndeliverableException.class)
                .recoverWithNull()
                .replaceWith(entry.id());
    }

    record Entry(long id, Envelope envelope) {}
}
