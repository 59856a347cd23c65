package dev.casewright.cli.play.wordplay;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.cli.console.Text;
import dev.casewright.cli.play.Routines;
import dev.casewright.cli.play.Usage;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.print.BoardText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the player is shown. Until the debrief it has only the position and the referee's view. */
final class Pages {
    private static final String COLUMNS = "%4s  %-24s %5s  %-7s  %6s  %s";

    private Pages() {}

    static String opening(String board, JsonNode view) {
        return String.join(
                "\n\n",
                Text.heading(view.at("/story/title").asText()),
                Text.wrap(view.at("/story/question").asText()),
                Usage.help(Verb.PLAY, Verb.EXCHANGE, Verb.HINT, Verb.HELP),
                table(board, view));
    }

    static String table(String board, JsonNode view) {
        JsonNode tries = view.path("tries");
        return board + "\n\n" + (tries.isEmpty() ? "" : plays(tries) + "\n\n") + standing(view);
    }

    static String standing(JsonNode view) {
        return "Tries left: " + view.path("triesLeft") + ". Unlisted words that cost no try: " + view.path("slipsLeft")
                + ".";
    }

    static String debrief(Position position, Play best, JsonNode game) {
        JsonNode debrief = game.path("debrief");
        List<String> parts = new ArrayList<>();
        parts.add(Text.heading(debrief.path("ending").asText().equals("solved") ? "You win" : "The answer"));
        parts.add(Text.wrap(debrief.path("summary").asText()));
        if (best instanceof Play.Placement placement) {
            parts.add(BoardText.after(position.board(), placement));
        }
        parts.add(plays(debrief.path("top")));
        parts.add(Routines.score(game));
        return String.join("\n\n", parts);
    }

    private static String plays(JsonNode plays) {
        List<String> lines = new ArrayList<>(List.of(row("Rank", "Play", "Score", "Leave", "Equity", "")));
        for (JsonNode play : plays) {
            boolean ranked = play.has("rank");
            lines.add(row(
                    play.path("rank").asText(),
                    play.path("notation").asText(),
                    play.path("score").asText(),
                    play.path("leave").asText(),
                    ranked
                            ? String.format(
                                    Locale.ROOT, "%.1f", play.path("equity").asDouble())
                            : "",
                    !ranked ? "not in the list" : play.path("tried").asBoolean() ? "yours" : ""));
        }
        return String.join("\n", lines);
    }

    private static String row(String rank, String play, String score, String leave, String equity, String remark) {
        return COLUMNS.formatted(rank, play, score, leave, equity, remark).stripTrailing();
    }
}
