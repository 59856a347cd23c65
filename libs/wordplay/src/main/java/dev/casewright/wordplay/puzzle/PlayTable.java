package dev.casewright.wordplay.puzzle;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.Scored;
import java.util.List;
import java.util.Locale;

/** Plays as a ranked table for a terminal. */
public final class PlayTable {
    private PlayTable() {}

    /** Plays of equal equity share a rank. */
    public static String of(Position position, List<Scored> bestFirst) {
        StringBuilder table = new StringBuilder(row("#", "Play", "Leave", "Score", "Equity"));
        int rank = 0;
        for (int i = 0; i < bestFirst.size(); i++) {
            Scored play = bestFirst.get(i);
            rank = i > 0 && play.equity() == bestFirst.get(i - 1).equity() ? rank : i + 1;
            table.append(row(
                    rank,
                    named(position.board(), play.play()),
                    position.rack().minus(play.play().used()),
                    play.score(),
                    equity(play.equity())));
        }
        return table.toString();
    }

    /** As players write it, such as {@code 8D WO(R)d}, with the tiles played through in brackets. */
    public static String named(Board board, Play play) {
        if (!(play instanceof Placement placement)) {
            return play instanceof Play.Exchange ? "exchange " + play.used() : "pass";
        }
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < placement.tiles().length(); i++) {
            char old = board.at(placement.start().step(placement.across(), i));
            word.append(old == Board.NONE ? String.valueOf(placement.tiles().charAt(i)) : "(" + old + ")");
        }
        return placement.coordinates() + " " + word.toString().replace(")(", "");
    }

    static String equity(double equity) {
        return String.format(Locale.ROOT, "%.1f", equity);
    }

    private static String row(Object rank, String play, Object leave, Object score, String equity) {
        return String.format(Locale.ROOT, "%4s  %-32s %-8s %5s %7s", rank, play, leave, score, equity) + "\n";
    }
}
