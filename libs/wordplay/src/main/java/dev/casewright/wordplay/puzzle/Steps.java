package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.moves.Survey;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The way to the best play, in words: where, which tiles, the play itself, and what it beats. */
final class Steps {
    private Steps() {}

    static List<String> to(Position position, Survey survey) {
        Scored best = survey.best();
        Rack leave = position.rack().minus(best.play().used());
        List<String> steps = new ArrayList<>();
        if (best.play() instanceof Placement play) {
            steps.add(
                    play.across()
                            ? "Look along row " + (play.start().row() + 1) + "."
                            : "Look down column " + (char) ('A' + play.start().column()) + ".");
            steps.add(leave.isEmpty() ? "Use every tile." : "Use " + play.used() + ", and keep " + leave + ".");
        } else {
            steps.add("Lay no tile.");
            steps.add(leave.isEmpty() ? "Keep no tile." : "Keep " + leave + ".");
        }
        Scored next = survey.runnerUp();
        steps.add("The best play is " + described(position, best) + "."
                + (next == null ? " There is no other." : " The next is " + described(position, next) + "."));
        return steps;
    }

    /** How far the best of a player's tries has come. A game's position has its {@code answer} and {@code attempts}. */
    static OptionalInt next(JsonNode position) {
        int reached = 0;
        for (JsonNode attempt : position.path("attempts")) {
            if (attempt.path("correct").asBoolean()) {
                return OptionalInt.empty();
            }
            JsonNode play = attempt.path("play");
            JsonNode answer = position.path("answer");
            if (line(play).equals(line(answer))) {
                reached = Math.max(reached, used(play).equals(used(answer)) ? 2 : 1);
            }
        }
        return OptionalInt.of(reached);
    }

    /** Coordinates begin with the row or column that the word runs along. An exchange has none. */
    private static String line(JsonNode play) {
        return play.path("coordinates").asText("").replaceFirst("^(\\d+|[A-O]).*", "$1");
    }

    private static Rack used(JsonNode play) {
        String tiles = play.path("tiles").asText();
        return line(play).isEmpty() ? Rack.of(tiles) : Rack.played(tiles);
    }

    private static String described(Position position, Scored play) {
        return PlayTable.named(position.board(), play.play()) + ", with score " + play.score() + " and equity "
                + PlayTable.equity(play.equity());
    }
}
