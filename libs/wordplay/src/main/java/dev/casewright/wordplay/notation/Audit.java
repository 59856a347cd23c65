package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;

/** Holds an event from outside against the game so far. */
final class Audit {
    private Audit() {}

    /** Refuses what can't have happened, and returns what is only miscounted, as happens in real games. */
    static List<String> check(Event event, Replay game) {
        List<String> doubts = new ArrayList<>();
        if (event.deed().isTurn()) {
            checkTurn(event, game, doubts);
        }
        int due = pointsDue(event, game);
        if (event.points() != due) {
            doubts.add("the score is given as " + event.points() + ", but comes to " + due);
        }
        int sum = game.total(event.player()) + event.points();
        if (event.total() != sum) {
            doubts.add("the total is given as " + event.total() + ", but comes to " + sum);
        }
        return doubts;
    }

    private static void checkTurn(Event event, Replay game, List<String> doubts) {
        Rack rack = event.rack();
        Rack used = event.deed() instanceof Deed.Move move ? move.play().used() : Rack.EMPTY;
        if (!rack.isEmpty() && !rack.holds(used)) {
            throw new BadInputException(
                    "",
                    "the move needs " + used + ", which the rack " + rack + " doesn't hold"
                            + (used.count('?') > rack.count('?') ? "; a small letter is a blank" : ""));
        }
        Rack shown = !rack.isEmpty() ? rack : used;
        StandardGame.checkCounts(game.board().tiles().plus(shown));
        if (game.isOutOfTurn(event.player())) {
            doubts.add("the player moves twice running; the opponent is taken to have passed");
        }
        if (game.isOver() && !used.isEmpty()) {
            doubts.add("the game is already over, so this is not counted as a turn");
        }
        int held = Math.max(0, game.held(event.player()));
        if (shown.size() > held) {
            doubts.add("the player has " + shown + ", but by the plays so far holds " + held
                    + (held == 1 ? " tile" : " tiles"));
        }
    }

    private static int pointsDue(Event event, Replay game) {
        Deed deed = event.deed();
        if (deed instanceof Deed.Move move && move.play() instanceof Play.Placement placement) {
            return game.board().score(placement);
        }
        if (deed instanceof Deed.Withdrawal) {
            if (!game.canWithdraw(event.player())) {
                throw new BadInputException(
                        "", "a word is withdrawn, but the last turn was not a word of this player's");
            }
            return -game.lastTurnsPoints();
        }
        if (deed instanceof Deed.GoingOut out) {
            // Some rules give the value once, and take it from the opponent as well.
            int value = out.left().value();
            return event.points() == value ? value : 2 * value;
        }
        if (deed instanceof Deed.RackPenalty penalty) {
            return -penalty.left().value();
        }
        // What a challenge or a minute costs differs from one tournament to the next.
        return deed.isTurn() ? 0 : event.points();
    }
}
