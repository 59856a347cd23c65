package dev.casewright.events;

import java.util.Arrays;
import java.util.Optional;

/**
 * Each event's CloudEvents type and topic. An event may gain fields within a version; any other change takes a new
 * constant with the next version.
 */
public enum EventType {
    GAME_REQUESTED("game.requested.v1", GameRequested.class, Topic.GAME_REQUESTED),
    GAME_STARTED("game.started.v1", GameStarted.class, Topic.GAME_STARTED),
    GAME_FAILED("game.failed.v1", GameFailed.class, Topic.GAME_FAILED),
    GAME_MOVED("game.moved.v1", GameMoved.class, Topic.GAME_MOVED),
    GAME_HINTED("game.hinted.v1", GameHinted.class, Topic.GAME_HINTED),
    GAME_FINISHED("game.finished.v1", GameFinished.class, Topic.GAME_FINISHED),
    PUZZLE_REQUESTED("puzzle.requested.v1", PuzzleRequested.class, Topic.PUZZLE_REQUESTED),
    PUZZLE_DRAFTED("puzzle.drafted.v1", PuzzleDrafted.class, Topic.PUZZLE_DRAFTED),
    PUZZLE_REJECTED("puzzle.rejected.v1", PuzzleRejected.class, Topic.PUZZLE_REJECTED),
    PUZZLE_CERTIFIED("puzzle.certified.v1", PuzzleCertified.class, Topic.PUZZLE_CERTIFIED),
    PUZZLE_NARRATED("puzzle.narrated.v1", PuzzleNarrated.class, Topic.PUZZLE_NARRATED),
    BOARD_CHANGED("board.changed.v1", BoardChanged.class, Topic.BOARD_CHANGED),
    HINT_REQUESTED("hint.requested.v1", HintRequested.class, Topic.BOARD_CHANGED),
    BOARD_ASSESSED("board.assessed.v1", BoardAssessed.class, Topic.BOARD_ASSESSED),
    HINT_OFFERED("hint.offered.v1", HintOffered.class, Topic.HINT_OFFERED),
    HINT_CHOSEN("hint.chosen.v1", HintChosen.class, Topic.HINT_CHOSEN),
    HINT_WORDED("hint.worded.v1", HintWorded.class, Topic.HINT_WORDED),
    SOLVE_REQUESTED("solve.requested.v1", SolveRequested.class, Topic.SOLVE_REQUESTED),
    SOLVE_ANSWERED("solve.answered.v1", SolveAnswered.class, Topic.SOLVE_ANSWERED),
    SHARD_REQUESTED("shard.requested.v1", ShardRequested.class, Topic.SHARD_REQUESTED),
    SHARD_DRAWN("shard.drawn.v1", ShardDrawn.class, Topic.SHARD_DRAWN),
    SHARD_CERTIFIED("shard.certified.v1", ShardCertified.class, Topic.SHARD_CERTIFIED),
    SHARD_TOLD("shard.told.v1", ShardTold.class, Topic.SHARD_TOLD),
    RETELLING_REQUESTED("retelling.requested.v1", RetellingRequested.class, Topic.RETELLING_REQUESTED),
    RETELLING_DONE("retelling.done.v1", RetellingDone.class, Topic.RETELLING_DONE);

    private final String wireName;
    private final Class<? extends Event> payload;
    private final Topic topic;

    EventType(String name, Class<? extends Event> payload, Topic topic) {
        this.wireName = "dev.casewright." + name;
        this.payload = payload;
        this.topic = topic;
    }

    public static EventType of(Class<? extends Event> payload) {
        return Arrays.stream(values())
                .filter(type -> type.payload == payload)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(payload + " has no event type"));
    }

    public static Optional<EventType> named(String wireName) {
        return Arrays.stream(values())
                .filter(type -> type.wireName.equals(wireName))
                .findFirst();
    }

    /** The CloudEvents type, such as {@code dev.casewright.puzzle.drafted.v1}. */
    public String wireName() {
        return wireName;
    }

    public Class<? extends Event> payload() {
        return payload;
    }

    public Topic topic() {
        return topic;
    }
}
