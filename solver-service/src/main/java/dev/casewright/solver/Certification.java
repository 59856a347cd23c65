package dev.casewright.solver;

import dev.casewright.events.Event;
import dev.casewright.events.PuzzleCertified;
import dev.casewright.events.PuzzleDrafted;
import dev.casewright.events.PuzzleRejected;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Passes each draft on as certified, or back as rejected. */
@Singleton
final class Certification {
    private final Certifiers certifiers = new Certifiers();
    private final Lane drafts;

    Certification(Lanes lanes) {
        this.drafts = lanes.open("certify", PuzzleDrafted.class, this::certify);
    }

    @Incoming(Channels.PUZZLE_DRAFTED)
    Uni<Void> drafted(Message<byte[]> message) {
        return drafts.accept(message);
    }

    private List<Event> certify(PuzzleDrafted draft) {
        return List.of(certifiers
                .objection(draft.request().kind(), draft.record())
                .<Event>map(reason -> new PuzzleRejected(draft.request(), reason))
                .orElseGet(() -> new PuzzleCertified(draft.request(), draft.record())));
    }
}
