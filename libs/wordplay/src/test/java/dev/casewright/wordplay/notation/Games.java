package dev.casewright.wordplay.notation;

import dev.casewright.input.BadInputException;
import dev.casewright.wordplay.board.Board;
import dev.casewright.wordplay.board.Play;
import dev.casewright.wordplay.board.Position;
import dev.casewright.wordplay.board.Square;
import dev.casewright.wordplay.tiles.Bag;
import dev.casewright.wordplay.tiles.Rack;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Small games whose scores can be worked out by eye, and random whole ones. */
final class Games {
    static final String PLAYERS = "#player1 ana Ana Ruiz\n#player2 ben Ben\n";
    /** C on a double letter and T on the centre: (6 + 4 + 1 + 1 + 1) × 2. */
    static final String OPENING = PLAYERS + ">ana: ACEHRST 8D CHART +26 26\n";

    private Games() {}

    /** The opening, and these lines from line 4 on. */
    static GameLog after(String... lines) {
        return Gcg.read(OPENING + String.join("\n", lines));
    }

    /** Tiles laid anywhere that they fit, since a record needs no word list. */
    static GameLog random(long seed) {
        Random random = new Random(seed);
        Bag bag = Bag.full(random);
        Rack[] racks = {bag.draw(Rack.FULL), bag.draw(Rack.FULL)};
        GameLog.Builder game = GameLog.builder("random", "TINY", new Player("zoë", "Zoë Ø"), new Player("b:", "B"));
        while (true) {
            int seat = game.onTurn();
            Position position = game.position(racks[seat]);
            if (position.scorelessTurns() == 6) {
                return game.penalise(0, racks[0]).penalise(1, racks[1]).build();
            }
            Play play = anyPlay(position, random);
            game.play(racks[seat], play);
            Rack drawn = play instanceof Play.Exchange
                    ? bag.exchange(play.used())
                    : bag.draw(play.used().size());
            racks[seat] = racks[seat].minus(play.used()).plus(drawn);
            if (racks[seat].isEmpty()) {
                return game.goOut(racks[1 - seat]).build();
            }
        }
    }

    private static Play anyPlay(Position position, Random random) {
        Rack tiles =
                position.rack().subset(1 + random.nextInt((1 << position.rack().size()) - 1));
        if (random.nextInt(3) == 0) {
            return position.allowsExchange() ? new Play.Exchange(tiles) : new Play.Pass();
        }
        Board board = position.board();
        for (int attempt = 0; attempt < 20; attempt++) {
            Square square = board.isEmpty() ? Square.CENTRE : new Square(random.nextInt(15), random.nextInt(15));
            boolean across = random.nextBoolean();
            Map<Square, Character> laid = new HashMap<>();
            for (; laid.size() < tiles.size(); square = square.step(across, 1)) {
                char tile = tiles.tile(laid.size());
                if (board.at(square) == Board.NONE) {
                    laid.put(square, tile == '?' ? 'q' : tile);
                }
            }
            try {
                return board.place(laid);
            } catch (BadInputException doesNotFit) {
                // Another square is tried.
            }
        }
        return new Play.Pass();
    }
}
