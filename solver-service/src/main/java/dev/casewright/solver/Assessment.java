package dev.casewright.solver;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.BoardAssessed;
import dev.casewright.events.BoardChanged;
import dev.casewright.events.BoardEvent;
import dev.casewright.events.Event;
import dev.casewright.events.HintRequested;
import dev.casewright.kinds.Assessor;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.SortedMap;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Measures each game's latest board, and works out advice where a hint was asked for. */
@Singleton
final class Assessment {
    private final Roles<Assessor> assessors = Roles.load(Assessor.class);
    private final Lane boards;

    Assessment(Lanes lanes) {
        // Every later event of a game carries its whole board, so a hint need not wait for the boards before it.
        this.boards = lanes.openSkipping("assess", BoardEvent.class, BoardChanged.class::isInstance, this::assess);
    }

    @Incoming(Channels.BOARD_CHANGED)
    Uni<Void> changed(Message<byte[]> message) {
        return boards.accept(message);
    }

    private List<Event> assess(BoardEvent event) {
        return List.of(event instanceof HintRequested request ? advised(request) : measured((BoardChanged) event));
    }

    private BoardAssessed measured(BoardChanged board) {
        SortedMap<String, Double> metrics = assessors.of(board.kind()).measure(board.position());
        return new BoardAssessed(board.gameId(), board.kind(), board.sequence(), board.atMillis(), metrics, null, null);
    }

    private BoardAssessed advised(HintRequested request) {
        BoardChanged board = request.board();
        Assessor.Counsel counsel = assessors
                .of(board.kind())
                .counsel(board.position(), request.order().misleading());
        return new BoardAssessed(
                board.gameId(),
                board.kind(),
                board.sequence(),
                board.atMillis(),
                counsel.metrics(),
                request.order(),
                (ObjectNode) counsel.advice());
    }
}
