package dev.casewright.wordplay.notation;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The state of a game as its events are added. It trusts them: {@link Audit} checks those from outside. */
final class Replay {

    private final List<Event> events = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final int[] totals = new int[2];
    // A rack that a record shows may be partial, so how many tiles are really held is worked out from the plays.
    private final int[] held = {Rack.FULL, Rack.FULL};
    private int bag = Rack.ALL.size() - 2 * Rack.FULL;
    private Board board = Board.EMPTY;
    private int scoreless;
    private int onTurn;
    private boolean over;
    private @Nullable Undo undo;
    private @Nullable Turn openTurn;

    void add(Event event) {
        int player = event.player();
        Deed deed = event.deed();
        if (deed instanceof Deed.Move move) {
            take(player, event.rack(), move.play());
        } else if (deed instanceof Deed.CountedExchange) {
            take(player, event.rack(), new Play.Exchange(Rack.EMPTY));
        } else if (deed instanceof Deed.Withdrawal) {
            withdraw(Objects.requireNonNull(undo));
        } else if (deed instanceof Deed.GoingOut || deed instanceof Deed.RackPenalty) {
            over = true;
            undo = null;
        }
        totals[player] = event.total();
        events.add(event);
    }

    /** Ends the record with this player about to move. */
    void breakOff(int player, Rack rack) {
        onTurn = player;
        openTurn = turn(player, rack, new Play.Pass());
    }

    private void take(int player, Rack rack, Play play) {
        // Some records have the opponent pass after the last play, to accept it.
        if (!isOver()) {
            turns.add(turn(player, rack, play));
        }
        onTurn = 1 - player;
        if (play instanceof Play.Placement placement) {
            undo = new Undo(player, board, bag, held[player], scoreless);
            int laid = placement.used().size();
            int drawn = Math.min(laid, bag);
            bag -= drawn;
            held[player] += drawn - laid;
            board = board.with(placement);
            scoreless = 0;
        } else {
            undo = null;
            scoreless++;
        }
    }

    private Turn turn(int player, Rack rack, Play play) {
        boolean whole = !rack.isEmpty() && rack.size() == held[player];
        return new Turn(turns.size() + 1, position(player, rack), whole, play);
    }

    private void withdraw(Undo before) {
        board = before.board();
        bag = before.bag();
        held[before.player()] = before.held();
        scoreless = before.scoreless() + 1;
        undo = null;
    }

    Position position(int player, Rack rack) {
        return new Position(board, rack, totals[player], totals[1 - player], scoreless);
    }

    /** Whether the last turn was this player's, and laid tiles that are still there. */
    boolean canWithdraw(int player) {
        return undo != null && undo.player() == player;
    }

    /** What the last turn was written down as scoring. */
    int lastTurnsPoints() {
        int last = events.size() - 1;
        while (!events.get(last).deed().isTurn()) {
            last--;
        }
        return events.get(last).points();
    }

    Board board() {
        return board;
    }

    int total(int player) {
        return totals[player];
    }

    int held(int player) {
        return held[player];
    }

    int onTurn() {
        return onTurn;
    }

    boolean hasBegun() {
        return !turns.isEmpty();
    }

    boolean isOutOfTurn(int player) {
        return hasBegun() && !isOver() && player != onTurn;
    }

    boolean isOver() {
        return over || held[0] <= 0 || held[1] <= 0;
    }

    int eventCount() {
        return events.size();
    }

    List<Event> events() {
        return List.copyOf(events);
    }

    List<Turn> turns() {
        return List.copyOf(turns);
    }

    @Nullable
    Turn openTurn() {
        return openTurn;
    }

    private record Undo(int player, Board board, int bag, int held, int scoreless) {}
}
