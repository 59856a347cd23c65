package dev.casewright.qa.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.casewright.events.PackedJson;
import dev.casewright.events.SolveAnswered;
import dev.casewright.events.SolveRequested;
import dev.casewright.input.Json;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class SolveRoadTest extends OnTheWire {
    @Test
    void aRequestThatExpiredInTheQueueIsSkipped() {
        long now = System.currentTimeMillis();
        PackedJson question =
                PackedJson.of(Json.object().set("puzzle", draft().puzzle())).orElseThrow();

        // One key keeps them in order, and only the second asks for steps.
        wire.send(new SolveRequested(key, "case", question, false, now - 1));
        wire.send(new SolveRequested(key, "case", question, true, now + 120_000));

        PackedJson report =
                Objects.requireNonNull(wire.first(SolveAnswered.class, key).report());
        assertThat(report.unpack().path("steps")).isNotEmpty();
    }
}
