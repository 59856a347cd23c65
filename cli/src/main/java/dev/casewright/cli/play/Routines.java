package dev.casewright.cli.play;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What reads the same in every kind's game. */
public final class Routines {
    private Routines() {}

    /** {@code atTheTop} says what can be done with a hint of the last tier, and may be empty. */
    public static String hint(Game.Nudge nudge, String atTheTop) {
        String next = nudge.tier() < Game.TIERS ? "Type hint again for more." : atTheTop;
        return Text.wrap("Hint " + nudge.tier() + " of " + Game.TIERS + ". "
                + nudge.hint().text() + "\n" + next);
    }

    /** The words after "give". Both words are needed, so that no slip ends a game. */
    public static String giveUp(Game game, Words words) {
        if (!words.skip("up")) {
            throw Words.slip("to end the game and see the answer, type give up");
        }
        words.end();
        game.giveUp();
        return "You give up.";
    }

    /** The total of a {@link Game#reckoning}, with the points that make it up. */
    public static String score(JsonNode reckoning) {
        int total = reckoning.path("score").asInt();
        List<String> parts = new ArrayList<>();
        for (var part : reckoning.at("/debrief/points").properties()) {
            if (part.getValue().asInt() != 0) {
                parts.add(part.getKey().replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT) + " " + part.getValue());
            }
        }
        return Text.wrap(
                "Score: " + total + (total > 0 && parts.size() > 1 ? " (" + String.join(", ", parts) + ")" : ""));
    }
}
