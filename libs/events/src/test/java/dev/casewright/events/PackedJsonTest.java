package dev.casewright.events;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PackedJsonTest {
    @Test
    void aProofSeveralTimesTheSizeOfARecordFitsInOne() {
        ObjectNode proof = Json.object();
        for (int step = 0; step < 60_000; step++) {
            proof.withArrayProperty("steps").add("By clue " + step + ", Zoë was not in the library at nine.");
        }
        assertThat(Json.text(proof).length()).isGreaterThan(2 * Topic.MAX_RECORD_BYTES);

        PackedJson packed = PackedJson.of(proof).orElseThrow();

        assertThat(Json.text(new SolveAnswered("s1", packed)).length()).isLessThan(Topic.MAX_RECORD_BYTES);
        assertThat(packed.unpack()).isEqualTo(proof);
    }

    @Test
    void whatCannotBeMadeToFitIsNotPacked() {
        byte[] noise = new byte[Topic.MAX_RECORD_BYTES];
        new Random(1).nextBytes(noise);

        assertThat(PackedJson.of(Json.object().put("noise", noise))).isEmpty();
        assertThat(PackedJson.of(Json.object().put("drone", "a".repeat(8 << 20))))
                .isEmpty();
    }
}
