package dev.casewright.narrative;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.Event;
import dev.casewright.events.RetellingDone;
import dev.casewright.events.RetellingRequested;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Tells the library's puzzles again in other themes, on a lane of its own so that no player waits behind an editor. */
@Singleton
final class Retellings {
    /** Few, as the model's other desks are for players' games. Further retellings wait their turn. */
    private static final int AT_ONCE = 2;

    private final Roles<Narrator> narrators;
    private final Lane retellings;

    Retellings(Lanes lanes, Narration narration) {
        this.narrators = Roles.load(Narrator.class).map(narrator -> narrator.in(narration.studio()));
        this.retellings = lanes.openNarrow("retell", AT_ONCE, RetellingRequested.class, this::retell);
    }

    @Incoming(Channels.RETELLING_REQUESTED)
    Uni<Void> requested(Message<byte[]> message) {
        return retellings.accept(message);
    }

    private List<Event> retell(RetellingRequested request) {
        PuzzleRecord told = narrators.of(request.record().kind()).retell(request.record(), request.theme());
        return List.of(new RetellingDone(request.retellingId(), told));
    }
}
