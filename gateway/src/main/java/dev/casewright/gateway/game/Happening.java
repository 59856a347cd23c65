package dev.casewright.gateway.game;

/** The types of event in a game's log, which is what its player's stream shows. */
public enum Happening {
    STARTED("game.started"),
    FAILED("game.failed"),
    MOVED("game.moved"),
    ACCUSED("game.accused"),
    CONFRONTED("game.confronted"),
    HINT_OFFERED("hint.offered"),
    HINTED("game.hinted"),
    HINT_FAILED("hint.failed"),
    FINISHED("game.finished");

    private final String type;

    Happening(String type) {
        this.type = type;
    }

    String type() {
        return type;
    }
}
