package dev.casewright.messaging;

/** Names for {@code @Incoming}. Each is its topic's name with hyphens for dots, and needs no configuration. */
public final class Channels {
    public static final String GAME_REQUESTED = "game-requested";
    public static final String GAME_STARTED = "game-started";
    public static final String GAME_FINISHED = "game-finished";
    public static final String PUZZLE_REQUESTED = "puzzle-requested";
    public static final String PUZZLE_DRAFTED = "puzzle-drafted";
    public static final String PUZZLE_REJECTED = "puzzle-rejected";
    public static final String PUZZLE_CERTIFIED = "puzzle-certified";
    public static final String PUZZLE_NARRATED = "puzzle-narrated";
    public static final String BOARD_CHANGED = "board-changed";
    public static final String BOARD_ASSESSED = "board-assessed";
    public static final String HINT_OFFERED = "hint-offered";
    public static final String HINT_CHOSEN = "hint-chosen";
    public static final String HINT_WORDED = "hint-worded";
    public static final String SOLVE_REQUESTED = "solve-requested";
    public static final String SOLVE_ANSWERED = "solve-answered";
    public static final String SHARD_REQUESTED = "shard-requested";
    public static final String SHARD_DRAWN = "shard-drawn";
    public static final String SHARD_CERTIFIED = "shard-certified";
    public static final String SHARD_TOLD = "shard-told";
    public static final String RETELLING_REQUESTED = "retelling-requested";
    public static final String RETELLING_DONE = "retelling-done";
    public static final String DEAD_LETTERS = "dead-letters";

    /** The one outgoing channel. Each message on it names its own topic. */
    static final String EVENTS = "events";

    private Channels() {}
}
