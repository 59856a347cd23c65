package dev.casewright.qa.leaves;

import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.moves.MoveGenerator;
import dev.casewright.wordplay.moves.Scored;
import dev.casewright.wordplay.selfplay.Table;
import dev.casewright.wordplay.tiles.Rack;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** What came of a leave: the tiles drawn to it, and the best equity of that rack on the player's next turn. */
record Sequel(Rack kept, Rack drawn, int bagSize, double equity) {
    /** Below this there are no exchanges, and the end of the game decides what a tile is worth. */
    private static final int LEAST_BAG = 7;

    /** Plays a game as far as the leaves matter. */
    static List<Sequel> ofGame(MoveGenerator bot, Random random) {
        Table table = Table.deal(random);
        Rack[] kept = {table.rack(0), table.rack(1)};
        List<Sequel> sequels = new ArrayList<>();
        while (!table.isOver() && table.bagSize() >= LEAST_BAG) {
            Position position = table.position();
            Scored best = bot.best(position);
            int seat = table.onTurn();
            Rack drawn = position.rack().minus(kept[seat]);
            // A first rack, or one kept whole by a pass, is no leave.
            if (drawn.size() > 0) {
                sequels.add(new Sequel(kept[seat], drawn, table.bagSize(), best.equity()));
            }
            kept[seat] = position.rack().minus(best.play().used());
            table.play(best.play());
        }
        return sequels;
    }
}
