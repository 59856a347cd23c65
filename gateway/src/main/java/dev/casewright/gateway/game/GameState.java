package dev.casewright.gateway.game;

import java.util.Locale;

public enum GameState {
    PREPARING,
    PLAYING,
    WON,
    LOST,
    FAILED;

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
