package dev.casewright.wordplay.moves;

import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Play.Placement;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.Comparator;

/** A play with its score, and its equity: the score plus the worth of the tiles kept. */
public record Scored(Play play, int score, double equity) {
    /** By equity, then score, then place and spelling, so that no two plays of a position are level. */
    public static final Comparator<Scored> BEST_FIRST = Scored::compare;

    /** Values any play that fits the board and the rack, whether or not its words are in a list. */
    public static Scored of(Position position, Play play, Leaves leaves) {
        int score = play instanceof Placement placement ? position.board().score(placement) : 0;
        Rack leave = position.rack().minus(play.used());
        int units = position.bagSize() == 0 ? leaves.unitsWithEmptyBag(leave) : leaves.units(leave);
        return new Scored(play, score, score + (double) units / Leaves.UNIT);
    }

    private static int compare(Scored one, Scored other) {
        if (one.equity != other.equity) {
            return Double.compare(other.equity, one.equity);
        }
        if (one.score != other.score) {
            return Integer.compare(other.score, one.score);
        }
        if (one.play instanceof Placement first && other.play instanceof Placement second) {
            int order = Integer.compare(place(first), place(second));
            return order != 0 ? order : first.tiles().compareTo(second.tiles());
        }
        int order = Boolean.compare(other.play instanceof Placement, one.play instanceof Placement);
        return order != 0
                ? order
                : one.play.used().toString().compareTo(other.play.used().toString());
    }

    private static int place(Placement play) {
        return (play.across() ? 0 : 1) << 8
                | play.start().row() << 4
                | play.start().column();
    }
}
