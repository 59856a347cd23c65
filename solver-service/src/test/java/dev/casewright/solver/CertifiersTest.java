package dev.casewright.solver;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.messaging.UndeliverableException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CertifiersTest {
    @Test
    void aMissingWordListEndsTheRequestWithItsReason() {
        JsonNode options = Json.parse("""
                {"lexicon": {"name": "club", "digest": "0123456789abcdef", "common": "club", "commonDigest": "0123456789abcdef"}}""");
        JsonNode none = Json.object();
        PuzzleRecord draft = new PuzzleRecord(
                1, "id", "wordplay", "seed", 1, 0, options, List.of(), none, none, null, null, none, null);

        assertThatThrownBy(() -> new Certifiers().objection("wordplay", draft))
                .isInstanceOf(UndeliverableException.class)
                .hasMessageContainingAll("The solver can't check this puzzle", "club.txt", "CASEWRIGHT_LEXICONS");
    }
}
