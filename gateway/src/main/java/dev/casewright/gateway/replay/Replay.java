package dev.casewright.gateway.replay;

import dev.casewright.gateway.web.Problem;
import dev.casewright.gateway.web.Reply;
import dev.casewright.input.Json;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** The answer that a caller got under an Idempotency-Key. */
@Entity
class Replay {
    /** A digest of the caller and the key. */
    @Id
    private String id;

    private String requestDigest;
    private int status;
    private String body;

    @Column(updatable = false)
    private Instant createdAt;

    Replay() {}

    Replay(String id, String requestDigest, Reply reply) {
        this.id = id;
        this.requestDigest = requestDigest;
        this.status = reply.status();
        this.body = Json.text(reply.body());
        this.createdAt = Instant.now();
    }

    Reply answerTo(String repeatedDigest) {
        if (!requestDigest.equals(repeatedDigest)) {
            throw new Problem(422, "key-reused", Replays.HEADER, "was already used for a different request");
        }
        return new Reply(status, Json.parse(body));
    }
}
