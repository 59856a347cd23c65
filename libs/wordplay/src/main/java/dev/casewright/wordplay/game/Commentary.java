package dev.casewright.wordplay.game;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.input.Json;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Exchange;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.moves.Leaves;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.puzzle.PlayTable;
import dev.casewright.wordplay.tiles.Rack;
import java.util.Locale;

/** What the view, the rulings and the debrief all say alike of one position and its plays. */
record Commentary(Position position) {
    private static final String QUESTION =
            "What is the best play? Plays rank by equity: their score, plus the worth of the tiles that you keep.";

    /** It is made of what the player can see. */
    ObjectNode story() {
        String title = "Rack " + position.rack() + " at " + position.score() + " to " + position.opponentScore();
        return Json.object().put("title", title).put("question", QUESTION);
    }

    Scored valued(Play play) {
        return Scored.of(position, play, Leaves.fitted());
    }

    /** Such as {@code 8D WO(R)d}. */
    String notation(Play play) {
        return PlayTable.named(position.board(), play);
    }

    /** The score, and the equity where the tiles kept make it differ. */
    String worth(Scored scored) {
        String points = count(scored.score(), "point");
        Rack leave = position.rack().minus(scored.play().used());
        return leave.isEmpty()
                ? points
                : points + ", keeping " + leave + " for an equity of " + decimal(scored.equity());
    }

    ObjectNode toJson(Scored scored) {
        Play play = scored.play();
        Written written = Written.of(play);
        ObjectNode json = Json.object().put("action", type(play)).put("notation", notation(play));
        if (written.coordinates() != null) {
            json.put("coordinates", written.coordinates());
        }
        ArrayNode laid = json.put("tiles", written.tiles()).putArray("laid");
        if (play instanceof Placement placement) {
            placement.laid().forEach((square, tile) -> laid.add(toJson(square).put("tile", tile.toString())));
        }
        position.board().spellings(play).forEach(json.putArray("words")::add);
        return json.put("score", scored.score())
                .put("leave", position.rack().minus(play.used()).toString())
                .put("equity", Double.parseDouble(decimal(scored.equity())));
    }

    /** It says nothing of any better play but how many there are. */
    ObjectNode toJson(Attempt attempt) {
        Scored scored = valued(attempt.play().on(position.board()));
        ObjectNode json = toJson(scored).put("correct", attempt.correct());
        if (!attempt.hasRank()) {
            attempt.unlisted().forEach(json.putArray("unlisted")::add);
            json.remove("equity");
            return json.put("text", "The word list doesn't have " + String.join(" or ", attempt.unlisted()) + ".");
        }
        String verdict = attempt.correct()
                ? "No play is better."
                : String.format(Locale.ROOT, "It ranks %,d of %,d.", attempt.rank(), attempt.of());
        String opening = scored.play() instanceof Placement ? "" : "To ";
        return json.put("rank", attempt.rank())
                .put("of", attempt.of())
                .put("text", opening + notation(scored.play()) + " scores " + worth(scored) + ". " + verdict);
    }

    static ObjectNode toJson(Square square) {
        return Json.object().put("row", square.row()).put("column", square.column());
    }

    static String type(Play play) {
        return play instanceof Placement ? "place" : play instanceof Exchange ? "exchange" : "pass";
    }

    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String decimal(double points) {
        return String.format(Locale.ROOT, "%.1f", points);
    }
}
