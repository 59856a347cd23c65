package dev.casewright.local;

import java.util.Locale;
import java.util.Optional;

/** The five services, and what each needs of the machine. */
public enum Service {
    GENERATOR("generator-service"),
    SOLVER("solver-service"),
    HINT("hint-service"),
    NARRATIVE("narrative-service"),
    GATEWAY("gateway");

    private final String module;

    Service(String module) {
        this.module = module;
    }

    /** Its folder in the checkout. */
    public String module() {
        return module;
    }

    /** As options name it, such as {@code solver}. */
    public String shortName() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What a replica and its log are called. Replicas are numbered from 1. */
    public String replicaName(int number) {
        return number == 1 ? module : module + "-" + number;
    }

    /** The name of its database, and of the only role that may connect to it. */
    public Optional<String> database() {
        return switch (this) {
            case GATEWAY -> Optional.of("gateway");
            case HINT -> Optional.of("hint");
            case GENERATOR, SOLVER, NARRATIVE -> Optional.empty();
        };
    }

    boolean worksOnShards() {
        return searches() || this == NARRATIVE;
    }

    /** The optimising compiler pays for itself in search. Elsewhere it only costs memory and time to start. */
    boolean searches() {
        return this == GENERATOR || this == SOLVER;
    }
}
