package dev.casewright.wordplay.selfplay;

import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.tiles.Bag;
import dev.casewright.wordplay.tiles.Rack;
import java.util.Random;

/** A game between seats 0 and 1, with the rules of drawing and ending. Words are the players' own concern. */
public final class Table {
    private static final int SCORELESS_LIMIT = 6;

    private final Bag bag;
    private final Rack[] racks;
    private final int[] scores;
    private Board board;
    private int scorelessTurns;
    private int onTurn;
    private State state = State.OPEN;

    public enum State {
        OPEN,
        /** The seat that played last has no tiles, and has gained twice the value of the other's. */
        WENT_OUT,
        /** Six turns in a row laid no tile, and each seat has lost the value of its own tiles. */
        STALLED
    }

    private Table(Position position, Bag bag) {
        this.bag = bag;
        this.board = position.board();
        this.racks = new Rack[] {position.rack(), bag.draw(Rack.FULL)};
        this.scores = new int[] {position.score(), position.opponentScore()};
        this.scorelessTurns = position.scorelessTurns();
    }

    /** A new game, which seat 0 begins. */
    public static Table deal(Random random) {
        Bag bag = Bag.full(random);
        return new Table(new Position(Board.EMPTY, bag.draw(Rack.FULL), 0, 0, 0), bag);
    }

    /** The player on turn takes seat 0, and the other's rack is drawn from the unseen tiles. */
    public static Table resume(Position position, Random random) {
        return new Table(position, new Bag(position.unseen(), random));
    }

    /** What the seat on turn can see. */
    public Position position() {
        return new Position(board, racks[onTurn], scores[onTurn], scores[1 - onTurn], scorelessTurns);
    }

    /** Makes the play for the seat on turn, and settles the racks if that ends the game. */
    public void play(Play play) {
        if (isOver()) {
            throw new IllegalStateException("the game is over");
        }
        Rack kept = racks[onTurn].minus(play.used());
        scorelessTurns++;
        if (play instanceof Play.Placement placement) {
            scores[onTurn] += board.score(placement);
            scorelessTurns = 0;
            board = board.with(placement);
            racks[onTurn] = kept.plus(bag.draw(Rack.FULL - kept.size()));
        } else if (play instanceof Play.Exchange) {
            if (bag.size() < Rack.FULL) {
                throw new IllegalArgumentException("an exchange needs seven tiles in the bag");
            }
            racks[onTurn] = kept.plus(bag.exchange(play.used()));
        }
        settle();
        onTurn = 1 - onTurn;
    }

    private void settle() {
        if (racks[onTurn].isEmpty()) {
            state = State.WENT_OUT;
            scores[onTurn] += 2 * racks[1 - onTurn].value();
        } else if (scorelessTurns >= SCORELESS_LIMIT) {
            state = State.STALLED;
            scores[0] -= racks[0].value();
            scores[1] -= racks[1].value();
        }
    }

    public State state() {
        return state;
    }

    public boolean isOver() {
        return state != State.OPEN;
    }

    public int onTurn() {
        return onTurn;
    }

    public Rack rack(int seat) {
        return racks[seat];
    }

    public int score(int seat) {
        return scores[seat];
    }

    /** The seat's lead over the other. */
    public int spread(int seat) {
        return scores[seat] - scores[1 - seat];
    }

    public int bagSize() {
        return bag.size();
    }
}
