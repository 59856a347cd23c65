package dev.casewright.events;

import java.time.Duration;
import java.util.Map;

/** Every Kafka topic, with the settings to create it with. */
public enum Topic {
    GAME_REQUESTED("game.requested", Audience.PUBLIC),
    GAME_STARTED("game.started", Audience.PUBLIC),
    GAME_FAILED("game.failed", Audience.PUBLIC),
    GAME_MOVED("game.moved", Audience.PUBLIC),
    GAME_HINTED("game.hinted", Audience.PUBLIC),
    GAME_FINISHED("game.finished", Audience.PUBLIC),
    PUZZLE_REQUESTED("puzzle.requested", Audience.INTERNAL),
    PUZZLE_DRAFTED("puzzle.drafted", Audience.INTERNAL),
    PUZZLE_REJECTED("puzzle.rejected", Audience.INTERNAL),
    PUZZLE_CERTIFIED("puzzle.certified", Audience.INTERNAL),
    PUZZLE_NARRATED("puzzle.narrated", Audience.INTERNAL),
    /** Carries hint requests too, so that they stay in order with the moves. */
    BOARD_CHANGED("board.changed", Audience.INTERNAL),
    BOARD_ASSESSED("board.assessed", Audience.INTERNAL),
    HINT_OFFERED("hint.offered", Audience.INTERNAL),
    HINT_CHOSEN("hint.chosen", Audience.INTERNAL),
    HINT_WORDED("hint.worded", Audience.INTERNAL),
    SOLVE_REQUESTED("solve.requested", Audience.INTERNAL),
    SOLVE_ANSWERED("solve.answered", Audience.INTERNAL),
    SHARD_REQUESTED("shard.requested", Audience.INTERNAL),
    SHARD_DRAWN("shard.drawn", Audience.INTERNAL),
    SHARD_CERTIFIED("shard.certified", Audience.INTERNAL),
    SHARD_TOLD("shard.told", Audience.INTERNAL),
    RETELLING_REQUESTED("retelling.requested", Audience.INTERNAL),
    RETELLING_DONE("retelling.done", Audience.INTERNAL),
    /** Records from any other topic that their consumer could not handle. The gateway reads it. */
    DEAD_LETTERS("dead.letters", Audience.INTERNAL);

    /** The most that one record may weigh. */
    public static final int MAX_RECORD_BYTES = 1 << 20;

    private final String baseName;
    private final Audience audience;

    Topic(String baseName, Audience audience) {
        this.baseName = baseName;
        this.audience = audience;
    }

    /** The name without a prefix. */
    public String baseName() {
        return baseName;
    }

    /** The name on a broker. The prefix, which may be empty, brings its own separator. */
    public String nameUnder(String prefix) {
        return prefix + baseName;
    }

    public Audience audience() {
        return audience;
    }

    public Duration retention() {
        return Duration.ofHours(audience.retentionHours);
    }

    /** Kafka's topic-level settings, for {@code NewTopic.configs}. */
    public Map<String, String> settings() {
        // A dead letter is the largest record with more headers.
        int maxBytes = this == DEAD_LETTERS ? 2 * MAX_RECORD_BYTES : MAX_RECORD_BYTES;
        return Map.of(
                "retention.ms", Long.toString(retention().toMillis()),
                // Kafka deletes whole segments, so one that stays open would keep its oldest records too long.
                "segment.ms", Long.toString(retention().toMillis() / 6),
                "max.message.bytes", Integer.toString(maxBytes),
                // The broker converts whatever a producer chose, so no reader meets a codec that it lacks.
                "compression.type", audience.compression);
    }

    /** Who may read a topic, which also settles how long it keeps its records, and in what form. */
    public enum Audience {
        /** Holds answers, or the seeds that give them. The native solver reads lz4, but not snappy or zstd. */
        INTERNAL(6, "lz4"),
        /** Holds only what a player may see, for other people's backends, whose clients may have no codec. */
        PUBLIC(7 * 24, "uncompressed");

        private final int retentionHours;
        private final String compression;

        Audience(int retentionHours, String compression) {
            this.retentionHours = retentionHours;
            this.compression = compression;
        }
    }
}
