package dev.casewright.generator;

import dev.casewright.events.Event;
import dev.casewright.events.PuzzleDrafted;
import dev.casewright.events.PuzzleRejected;
import dev.casewright.events.PuzzleRequested;
import dev.casewright.input.BadInputException;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import dev.casewright.messaging.UndeliverableException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Draws a draft for each request, and the seed's next candidate for each rejection. */
@Singleton
final class Drafting {
    private final Roles<Drawer> drawers = Roles.load(Drawer.class);
    private final int maxRedrafts;
    private final Lane requests;
    private final Lane rejections;

    Drafting(Lanes lanes, @ConfigProperty(name = "casewright.max-redrafts", defaultValue = "4") int maxRedrafts) {
        this.maxRedrafts = maxRedrafts;
        this.requests = lanes.open("draft", PuzzleRequested.class, this::draft);
        this.rejections = lanes.open("redraft", PuzzleRejected.class, this::redraft);
    }

    @Incoming(Channels.PUZZLE_REQUESTED)
    Uni<Void> requested(Message<byte[]> message) {
        return requests.accept(message);
    }

    @Incoming(Channels.PUZZLE_REJECTED)
    Uni<Void> rejected(Message<byte[]> message) {
        return rejections.accept(message);
    }

    private List<Event> draft(PuzzleRequested request) {
        try {
            Drawer drawer = drawers.of(request.kind());
            return List.of(
                    new PuzzleDrafted(request, drawer.draw(request.options(), request.seed(), request.candidate())));
        } catch (BadInputException e) {
            // It speaks only of the kind and the options, which the asker chose.
            throw new UndeliverableException("This puzzle can't be drawn: " + e.getMessage());
        }
    }

    private List<Event> redraft(PuzzleRejected rejection) {
        PuzzleRequested request = rejection.request();
        if (request.redrafts() >= maxRedrafts) {
            throw new UndeliverableException("No fair puzzle was found in " + (maxRedrafts + 1) + " drafts.");
        }
        return draft(request.redraft());
    }
}
