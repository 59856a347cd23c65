package dev.casewright.hint;

import dev.casewright.events.BoardAssessed;
import dev.casewright.events.Event;
import dev.casewright.events.HintChosen;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import dev.casewright.messaging.UndeliverableException;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Passes on the solver's advice when a player asked for a hint. It needs no database, so no outage holds it up. */
@Singleton
final class HintChoice {
    private final Lane assessments;

    HintChoice(Lanes lanes) {
        this.assessments = lanes.open("choose", BoardAssessed.class, HintChoice::choose);
    }

    @Incoming(Channels.BOARD_ASSESSED)
    Uni<Void> assessed(Message<byte[]> message) {
        return assessments.accept(message);
    }

    private static List<Event> choose(BoardAssessed board) {
        if (board.order() == null) {
            return List.of();
        }
        if (board.advice() == null) {
            throw new UndeliverableException("The solver gave no advice for this hint.");
        }
        return List.of(new HintChosen(board.gameId(), board.kind(), board.sequence(), board.order(), board.advice()));
    }
}
