package dev.casewright.solver;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.events.Event;
import dev.casewright.events.PackedJson;
import dev.casewright.events.SolveAnswered;
import dev.casewright.events.SolveRequested;
import dev.casewright.kinds.Examiner;
import dev.casewright.kinds.Roles;
import dev.casewright.messaging.Channels;
import dev.casewright.messaging.Lane;
import dev.casewright.messaging.Lanes;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.Message;

/** Reports on authors' own puzzles. Any of them may use up its whole time budget, so they get few threads. */
@Singleton
final class Examination {
    private final Roles<Examiner> examiners = Roles.load(Examiner.class);
    private final Lane questions;

    Examination(Lanes lanes, @ConfigProperty(name = "casewright.solve.threads") int threads) {
        this.questions = lanes.openNarrow("solve", threads, SolveRequested.class, this::examine);
    }

    @Incoming(Channels.SOLVE_REQUESTED)
    Uni<Void> requested(Message<byte[]> message) {
        return questions.accept(message);
    }

    private List<Event> examine(SolveRequested request) {
        if (System.currentTimeMillis() > request.expiresAtMillis()) {
            return List.of();
        }
        ObjectNode report = examiners
                .of(request.kind())
                .readRequest(request.question().unpack())
                .examine(request.withSteps(), Examiner.TIME_LIMIT)
                .json();
        return List.of(
                new SolveAnswered(request.solveId(), PackedJson.of(report).orElse(null)));
    }
}
