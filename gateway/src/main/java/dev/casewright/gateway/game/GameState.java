package dev.casewright.gateway.game;

import dev.casewright.kinds.Ending;
import java.util.Locale;

public enum GameState {
    PREPARING,
    PLAYING,
    WON,
    LOST,
    FAILED;

    public static GameState after(Ending ending) {
        return ending == Ending.SOLVED ? WON : LOST;
    }

    /** Whether play has ended, so that the answer may be shown. */
    public boolean isDecided() {
        return this == WON || this == LOST;
    }

    public boolean isFinal() {
        return isDecided() || this == FAILED;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
