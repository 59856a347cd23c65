package dev.casewright.qa.pipeline;

import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.PuzzleDrafted;
import dev.casewright.events.PuzzleRequested;
import dev.casewright.input.Json;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** A test that stands in for the gateway, with a key of its own on the shared stack. */
@ExtendWith(SharedStack.class)
abstract class OnTheWire {
    final String key = UUID.randomUUID().toString();
    RunningStack stack;
    Wire wire;

    @BeforeEach
    void connect(RunningStack running) {
        stack = running;
        wire = new Wire(running.kafkaAddress(), "");
    }

    @AfterEach
    void disconnect() {
        wire.close();
    }

    static PuzzleRequested request(String key) {
        return new PuzzleRequested(key, "case", Json.object(), "seed-" + key, 0);
    }

    /** A real draft, drawn under another key. */
    PuzzleRecord draft() {
        String other = UUID.randomUUID().toString();
        wire.send(request(other));
        return wire.first(PuzzleDrafted.class, other).record();
    }
}
