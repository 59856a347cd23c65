package dev.casewright.gateway.game;

/** The types of event in a game's log, which is what its player's stream shows. */
public enum Happening {
    STARTED("game.started"),
    FAILED("game.failed"),
    MOVED("game.moved"),
    ACCUSED("game.accused"),
    CONFRONTED("game.confronted"),
    ACTED("game.acted"),
    HINT_OFFERED("hint.offered"),
    HINTED("game.hinted"),
    HINT_FAILED("hint.failed"),
    FINISHED("game.finished");

    private final String type;

    Happening(String type) {
        this.type = type;
    }

    /** How an act is told of. Those that have routes of their own have events of their own too. */
    public static Happening ofAct(String act) {
        return switch (act) {
            case "accusation" -> ACCUSED;
            case "confrontation" -> CONFRONTED;
            default -> ACTED;
        };
    }

    String type() {
        return type;
    }
}
