package dev.casewright.cli;

import dev.casewright.input.Names;
import dev.casewright.wordplay.notation.GameLog;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why games gave fewer positions, or other answers, than their players would expect. It is said once for a run. */
final class GameRemarks implements Mining.Voice {
    private final Terminal terminal;
    private final @Nullable String defaultList;
    private long partialRacks;
    private long gamesGivenUp;
    private String otherList = "";

    /** {@code defaultList} names the list that judges the games, unless the user chose it. */
    GameRemarks(Terminal terminal, @Nullable String defaultList) {
        this.terminal = terminal;
        this.defaultList = defaultList;
    }

    /** What to run in the game's turn. It doesn't hold on to the game. */
    Runnable noting(GameLog game, boolean givenUp) {
        long partial = game.turns().stream().filter(turn -> !turn.wholeRack()).count();
        String list = game.lexicon();
        return () -> {
            partialRacks += partial;
            gamesGivenUp += givenUp ? 1 : 0;
            if (defaultList != null && otherList.isEmpty() && !list.equalsIgnoreCase(defaultList)) {
                otherList = list;
            }
        };
    }

    @Override
    public void after() {
        if (!otherList.isEmpty()) {
            terminal.tell("A game was played with " + Names.quote(otherList) + ", but these answers are best by "
                    + defaultList + ". If you have that list, add --lexicon FILE.");
        }
        if (partialRacks > 0) {
            terminal.tell(String.format(
                    Locale.ROOT,
                    "Passed over %,d %s whose rack is not recorded in full.",
                    partialRacks,
                    partialRacks == 1 ? "turn" : "turns"));
        }
        if (gamesGivenUp > 0) {
            terminal.tell("Gave up " + Unit.GAME.count(gamesGivenUp)
                    + " part-way for lost equity (--eqloss-limit sets how much).");
        }
    }
}
