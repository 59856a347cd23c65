package dev.casewright.gateway.solve;

import dev.casewright.events.PackedJson;
import dev.casewright.gateway.web.Problem;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;

/** Where the solver's answer is left for the replica whose caller is waiting. */
@Entity
class Solve {
    enum State {
        PENDING,
        ANSWERED,
        TOO_LARGE,
        FAILED
    }

    @Id
    private String id;

    @Enumerated(EnumType.STRING)
    private State state;

    /** The packed report, or the reason for a failure. */
    private String outcome;

    private Instant expiresAt;

    Solve() {}

    Solve(Instant expiresAt) {
        this.id = UUID.randomUUID().toString();
        this.state = State.PENDING;
        this.outcome = "";
        this.expiresAt = expiresAt;
    }

    String id() {
        return id;
    }

    Instant expiresAt() {
        return expiresAt;
    }

    boolean isPending() {
        return state == State.PENDING;
    }

    /** Throws the problem that the caller is to see, if there is no report. */
    PackedJson report() {
        return switch (state) {
            case ANSWERED -> new PackedJson(outcome);
            case PENDING -> throw new Problem(503, "solver-busy", "The solver did not answer in time. Try again.");
            case TOO_LARGE ->
                throw new Problem(
                        422,
                        "report-too-large",
                        "steps",
                        "the report is over 8 MiB, or 750 KB once compressed; ask without steps, or use casewright solve");
            case FAILED -> throw new Problem(500, "server-fault", outcome);
        };
    }
}
